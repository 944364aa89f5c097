import type { MatchStatus } from '../match/recap';
import { badInput } from '../refusal/checks';
import { Refusal } from '../refusal/refusal';
import { type Cut, cutOf } from './cut';
import { type Duel, duelsOf } from './knockout';
import { leaderboardOf, type Line } from './leaderboard';
import { isBowledOut, type Series, seriesIn } from './series';
import type { Summaries } from './summary';
import { type Entry, hasBegun, NO_DUEL, type Stage, stageOf, type Tournament } from './tournament';

/** All that follows from a tournament's balls, entered scores and roll-offs. */
export interface Results {
  readonly tournament: Tournament;
  readonly summaries: Summaries;
  readonly stages: readonly StageResult[];
}

export interface StageResult {
  readonly number: number;
  readonly stage: Stage;
  /** By seed. Null until the stage before has settled it. */
  readonly field: readonly Entry[] | null;
  /** The stage has begun, and the one before would no longer give it this field. */
  readonly isFieldOutdated: boolean;
  readonly lines: readonly Line[];
  readonly duels: readonly Duel[];
  /** Undefined for the last stage. */
  readonly cut: Cut | undefined;
  readonly isComplete: boolean;
  /** The next stage has begun, so no game of this one is started any more. */
  readonly isClosed: boolean;
}

export function resultsOf(tournament: Tournament, summaries: Summaries): Results {
  const stages: StageResult[] = [];
  for (const [index, stage] of tournament.stages.entries()) {
    const [before, next] = [stages.at(-1), tournament.stages[index + 1]];
    const earned = before ? qualifiersFrom(before) : tournament.entries;
    const field = fixedFieldOf(tournament, stage) ?? earned;

    const seriesOf = seriesIn(tournament, index + 1, summaries);
    const isBlock = stage.kind === 'BLOCK';
    const bowling = new Set(isBlock ? field : []);
    const lines = leaderboardOf(
      tournament.entries.filter((each) => bowling.has(each)).map((each) => seriesOf(each, NO_DUEL)),
      (stage.carriesPins && before?.lines) || [],
      stage.rollOffs,
    );
    const duels = isBlock ? [] : duelsOf(stage, field ?? [], seriesOf);
    stages.push({
      number: index + 1,
      stage,
      field,
      isFieldOutdated: idsOf(field)?.join() !== idsOf(earned)?.join(),
      lines,
      duels,
      cut: next && cutOf(lines, next),
      isComplete:
        field !== null &&
        lines.every((line) => line.entry.withdrawnFrom || isBowledOut(line)) &&
        duels.every(({ winner }) => winner),
      isClosed: next !== undefined && hasBegun(next),
    });
  }
  return { tournament, summaries, stages };
}

function qualifiersFrom({ isComplete, cut }: StageResult): readonly Entry[] | null {
  return isComplete && cut?.tied.length === 0 ? cut.qualifiers : null;
}

function fixedFieldOf({ entries }: Tournament, stage: Stage): Entry[] | undefined {
  if (!hasBegun(stage) || !stage.field) return undefined;
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  return stage.field.flatMap((id) => byId.get(id) ?? []);
}

export function idsOf(entries: readonly Entry[] | null): string[] | null {
  return entries && entries.map(({ id }) => id);
}

export function statusOfStage({ isComplete, stage }: StageResult): MatchStatus {
  return isComplete ? 'COMPLETE' : hasBegun(stage) ? 'IN_PROGRESS' : 'SCHEDULED';
}

/** A block's lines, or the sides of all of a stage's duels. */
export function allSeriesOf({ lines, duels }: StageResult): Series[] {
  return [...lines, ...duels.flatMap(({ sides }) => sides)];
}

export function duelOf({ duels, stage }: StageResult, number: number): Duel {
  const duel = duels[number - 1];
  if (duel) return duel;
  throw new Refusal('NOT_FOUND', `${stage.name} has no duel ${number}.`);
}

/** The number of the duel that a request names, or `NO_DUEL` for a block. */
export function checkDuel(
  results: Results,
  number: number,
  duel: number | null | undefined,
): number {
  const result = stageOf(results, number);
  const { name, kind } = result.stage;
  if (kind === 'BLOCK' && duel != null) throw badInput(`${name} is a block, so it has no duels.`);
  if (kind !== 'BLOCK' && duel == null) throw badInput(`Say which duel of ${name} is meant.`);
  return duel == null ? NO_DUEL : duelOf(result, duel).number;
}

/** A stage's field. Refuses one that is not known yet, and says what it waits for. */
export function checkField(results: Results, number: number): readonly Entry[] {
  const { field, stage } = stageOf(results, number);
  if (field) return field;
  const before = stageOf(results, number - 1);
  const cause = before.isComplete ? 'has a tie at the cut. Record its roll-off' : 'is not complete';
  throw badInput(`${stage.name} has no field yet, as ${before.stage.name} ${cause}.`);
}
