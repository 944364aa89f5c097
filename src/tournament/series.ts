import { sum } from '../game/totals';
import type { EntryGame } from './entry-game';
import { handicapFor, type Rules } from './rules';
import type { CardSummary, GameSummary, Summaries } from './summary';
import {
  type Entry,
  hasBegun,
  hasWithdrawnBy,
  NO_DUEL,
  type Stage,
  stageOf,
  type Tournament,
} from './tournament';

/** An entry's games in one block or one duel. */
export interface Series {
  readonly entry: Entry;
  readonly duel: number;
  /** Whether it withdrew from this block or duel, or before it. One that has bowled a whole block has not. */
  readonly hasWithdrawn: boolean;
  /** One for each game. */
  readonly scores: readonly Score[];
}

/** What an entry has made of one game. */
export interface Score {
  readonly number: number;
  /** Undefined until the game has been started or a score entered. It has no cards until then. */
  readonly entryGame: EntryGame | undefined;
  readonly summary: GameSummary | undefined;
  readonly cards: readonly Card[];
  readonly isFinal: boolean;
  readonly pins: number;
  readonly pinsWithHandicap: number;
}

export interface Card {
  readonly pins: number;
  readonly isFinal: boolean;
  readonly isEntered: boolean;
  /** Undefined unless the game was started on the lanes. */
  readonly onLane: CardSummary | undefined;
}

export type SeriesOf = (entry: Entry, duel: number) => Series;

/** By stage and then by entry: its last series there. A ball changes those on one lane, and the rest are used again. */
const lastSeries = new WeakMap<Stage, WeakMap<Entry, Series>>();

/** Returns the function that gives any series of a stage. */
export function seriesIn(tournament: Tournament, number: number, summaries: Summaries): SeriesOf {
  const stage = stageOf(tournament, number);
  const byEntry = new Map(tournament.entries.map(({ id }) => [id, [] as EntryGame[]]));
  for (const entryGame of stage.entryGames) byEntry.get(entryGame.entryId)?.push(entryGame);

  const known = lastSeries.get(stage) ?? new WeakMap<Entry, Series>();
  lastSeries.set(stage, known);
  const isCurrent = ({ entryGame, summary }: Score): boolean =>
    summary === summaries.get(entryGame?.onLane?.gameId ?? '');

  return (entry, duel) => {
    const last = known.get(entry);
    if (last?.duel === duel && hasBegun(stage) && last.scores.every(isCurrent)) return last;
    const hasWithdrawn = hasWithdrawnBy(entry, { stage: number, duel });
    const own = byEntry.get(entry.id)?.filter((each) => each.duel === duel) ?? [];
    const scores = Array.from({ length: stage.games }, (_, index): Score => {
      const entryGame = own.find((each) => each.number === index + 1);
      const summary = summaries.get(entryGame?.onLane?.gameId ?? '');
      const cards = entryGame ? cardsIn(entryGame, summary, hasWithdrawn) : [];
      const handicaps = handicapsOf(entry, entryGame?.playerIds ?? [], stage, tournament.rules);
      const pins = sum(cards.map((card) => card.pins));
      const earned = cards.map((card, at) => (getsHandicap(card) ? (handicaps[at] ?? 0) : 0));
      const isFinal = cards.length > 0 && cards.every((card) => card.isFinal);
      const pinsWithHandicap = pins + sum(earned);
      return { number: index + 1, entryGame, summary, cards, isFinal, pins, pinsWithHandicap };
    });
    const series = {
      entry,
      duel,
      hasWithdrawn: hasWithdrawn && !(duel === NO_DUEL && isWhole(scores)),
      scores,
    };
    known.set(entry, series);
    return series;
  };
}

/** Whether every game was bowled, so that a withdrawal has cut none short. */
function isWhole(scores: readonly Score[]): boolean {
  const isBowled = ({ isEntered, onLane }: Card): boolean =>
    isEntered || onLane?.progress === 'COMPLETE';
  return scores.every(
    ({ cards }) =>
      cards.some(isBowled) && cards.every((card) => isBowled(card) || card.onLane?.hasWithdrawn),
  );
}

export function hasBall({ isEntered, onLane }: Card): boolean {
  return isEntered || (onLane !== undefined && onLane.progress !== 'NO_BALL');
}

function cardsIn(game: EntryGame, summary: GameSummary | undefined, hasWithdrawn: boolean): Card[] {
  return game.entered.map((entered, index) => {
    const onLane = summary?.cards[(game.onLane?.firstCard ?? 0) + index];
    const isOver = hasWithdrawn || onLane?.hasWithdrawn === true || onLane?.progress === 'COMPLETE';
    const isEntered = entered !== null;
    const pins = entered?.pins ?? onLane?.pins ?? 0;
    return { pins, isFinal: isEntered || isOver, isEntered, onLane };
  });
}

/** Someone who withdraws before any ball gets no handicap. */
function getsHandicap(card: Card): boolean {
  return !card.isFinal || hasBall(card);
}

/** By card, for a game that these members bowl. */
export function handicapsOf(
  { averages }: Entry,
  playerIds: readonly string[],
  { isBaker }: Stage,
  rules: Rules,
): number[] {
  const own = playerIds.map((id) => handicapFor(averages[id], rules));
  return isBaker && own.length > 0 ? [Math.floor(sum(own) / own.length)] : own;
}

export function isBowledOut({ scores }: Series): boolean {
  return scores.every(({ isFinal }) => isFinal);
}
