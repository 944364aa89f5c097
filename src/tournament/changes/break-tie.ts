import { badInput } from '../../refusal/checks';
import { areLevel } from '../leaderboard';
import { nameOf, type Players, someNamesOf } from '../names';
import { checkDuel, checkField, duelOf, type Results, type StageResult } from '../results';
import { type Entry, entryOf, NO_DUEL, stageOf, type Tournament, withStage } from '../tournament';

export interface RollOffInput {
  readonly stage: number;
  readonly duel?: number | null;
  readonly entryIds: readonly string[];
}

/** Sent again, it replaces the earlier order. */
export function withRollOff(results: Results, input: RollOffInput, players: Players): Tournament {
  const { tournament } = results;
  const result = stageOf(results, input.stage);
  const field = checkField(results, input.stage);
  const duel = checkDuel(results, input.stage, input.duel);
  const order = input.entryIds.map((id) => entryOf(tournament, id));
  const [first] = order;
  if (!first || order.length < 2 || new Set(order).size < order.length)
    throw badInput('A roll-off orders two or more entries, each once.');
  const outsider = order.find((entry) => !field.includes(entry));
  if (outsider)
    throw badInput(`${nameOf(outsider, players)} is not in the field of ${result.stage.name}.`);

  const level = duel === NO_DUEL ? levelWith(first, result) : levelIn(duel, result);
  const stranger = order.find((entry) => !level.includes(entry));
  if (stranger)
    throw badInput(
      duel === NO_DUEL
        ? `${nameOf(first, players)} and ${nameOf(stranger, players)} are not level in ${result.stage.name}.`
        : `${nameOf(stranger, players)} is not in duel ${duel}.`,
    );
  const missing = level.filter((entry) => !order.includes(entry) && !entry.withdrawnFrom);
  if (missing.length > 0)
    throw badInput(
      `The roll-off must also have ${someNamesOf(missing, players)}, on the same pins.`,
    );

  const others = result.stage.rollOffs.filter((ids) =>
    ids.some((id) => !input.entryIds.includes(id)),
  );
  return withStage(tournament, input.stage, { rollOffs: [...others, input.entryIds] });
}

function levelWith(entry: Entry, { stage, lines, isComplete }: StageResult): Entry[] {
  if (!isComplete) throw badInput(`${stage.name} is not complete, so nobody is level yet.`);
  const own = lines.find((line) => line.entry === entry);
  return lines.filter((line) => own && areLevel(line, own)).map((line) => line.entry);
}

function levelIn(number: number, result: StageResult): Entry[] {
  const { isLevel, sides } = duelOf(result, number);
  if (!isLevel) throw badInput(`Duel ${number} has not ended level, so it needs no roll-off.`);
  return sides.map(({ entry }) => entry);
}
