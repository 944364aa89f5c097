import { checkName } from '../../game/checks';
import { badInput, checkRange } from '../../refusal/checks';
import {
  hasBegun,
  MAX_ENTRIES,
  MAX_STAGES,
  type Stage,
  type StageFormat,
  type Tournament,
} from '../tournament';

export const MAX_BLOCK_GAMES = 24;
export const MAX_DUEL_GAMES = 7;

export interface StageInput extends Omit<StageFormat, 'entrants'> {
  readonly name?: string | null;
  readonly entrants?: number | null;
}

/** What a stage has before anything is bowled in it. */
export const NOT_BEGUN = {
  entryGames: [],
  rollOffs: [],
  field: null,
  duelSides: {},
  duelLanes: {},
} as const;

/** A stage that has begun can only be renamed. One that has not keeps its lanes, if it is of the same kind. */
export function withStages(tournament: Tournament, inputs: readonly StageInput[]): Tournament {
  checkRange('The number of stages', inputs.length, 1, MAX_STAGES);
  const stages = inputs.map((input, index): Stage => {
    const format = checkFormat(input, index + 1, inputs.length);
    const before = tournament.stages[index];
    const name = input.name == null ? undefined : checkName(input.name, "A stage's name");
    if (before && hasBegun(before)) return { ...before, ...format, name: name ?? before.name };
    const squads = before?.kind === format.kind ? before.squads : [];
    return { ...format, ...NOT_BEGUN, squads, name: name ?? usualName(format, index + 1) };
  });
  for (const [index, before] of tournament.stages.entries()) {
    if (hasBegun(before) && !isSameFormat(before, stages[index], index + 1))
      throw badInput(`${before.name} has begun, so it must stay as it is. Reset it first.`);
  }
  return { ...tournament, stages };
}

function checkFormat(input: StageInput, number: number, count: number): StageFormat {
  const { kind, games, entrants = null, carriesPins, isBestOf, isBaker } = input;
  const isBlock = kind === 'BLOCK';
  if (!isBlock && number < count)
    throw badInput(`Stage ${number} must be a block, as only the last stage can have duels.`);
  if (isBlock && isBestOf)
    throw badInput(`Stage ${number} is a block, and only duels can be a best-of.`);
  if (entrants !== null && number === 1)
    throw badInput('The first stage takes every entry, so it has no cut. Leave its entrants out.');
  if (entrants !== null) checkRange(`The entrants of stage ${number}`, entrants, 2, MAX_ENTRIES);
  checkRange(`The games of stage ${number}`, games, 1, isBlock ? MAX_BLOCK_GAMES : MAX_DUEL_GAMES);
  return { kind, games, entrants, carriesPins, isBestOf, isBaker };
}

function isSameFormat(a: Stage, b: Stage | undefined, number: number): boolean {
  const couldCarry = number > 1 && a.kind === 'BLOCK';
  const settings = ['kind', 'games', 'entrants', 'isBestOf', 'isBaker'] as const;
  return (
    settings.every((setting) => a[setting] === b?.[setting]) &&
    (!couldCarry || a.carriesPins === b?.carriesPins)
  );
}

function usualName({ kind }: StageFormat, number: number): string {
  if (kind === 'BLOCK') return number === 1 ? 'Qualifying' : `Block ${number}`;
  return kind === 'BRACKET' ? 'Bracket' : 'Stepladder';
}
