import type { Bowler, Game } from '../game/game';
import { sum } from '../game/totals';
import { FRAMES_IN_GAME } from '../scoring/frame';
import type { FixedLineup, FixedMatch, Seat } from './match';
import { handicapOf, type HandicapRules, MAX_SCORE } from './rules';

export type PlaceKind =
  'PENDING' | 'BOWLING' | 'BOWLED' | 'ENTERED' | 'UNFINISHED' | 'ABSENT' | 'VACANT';

/** One position of a line-up, in one game. */
export interface Place {
  readonly seat: Seat;
  /** Undefined unless the game was started on the lanes. */
  readonly bowler: Bowler | undefined;
  readonly kind: PlaceKind;
  readonly pins: number;
  readonly average: number | null;
  readonly handicap: number;
  /** True if the average is made from this match's own games, and so can still move. */
  readonly isNewBowler: boolean;
  /** What it has to score against a bye or a forfeit. */
  readonly target: number;
  readonly rules: HandicapRules;
}

type Bare = Pick<Place, 'seat' | 'bowler' | 'kind' | 'rules' | 'average'>;

/** Whether a game was stopped, and is there to be taken up again. */
export function isPaused({ isStopped, isStopFinal }: Game): boolean {
  return isStopped && !isStopFinal;
}

export function isFinal({ kind }: Place): boolean {
  return kind !== 'PENDING' && kind !== 'BOWLING';
}

/** Whether its pins were really bowled, and so go into an average. */
export function counts({ kind }: Pick<Place, 'kind'>): boolean {
  return kind === 'BOWLED' || kind === 'ENTERED';
}

/** By side, game and position. */
export function placesOf({ sides }: FixedMatch, games: readonly Game[]): Place[][][] {
  const bare = sides.map(({ lineups, hasForfeited }) =>
    lineups.map((lineup) =>
      barePlaces(
        lineup,
        games.find(({ id }) => id === lineup.gameId),
        hasForfeited,
      ),
    ),
  );
  const counting = bare.flat(2).filter(counts);
  const averageTonight = ({ playerId }: Seat): number | null => {
    const scores = counting.filter(({ seat }) => seat.playerId === playerId).map(ownPins);
    return scores.length > 0 ? Math.floor(sum(scores) / scores.length) : null;
  };
  return bare.map((side) =>
    side.map((game) =>
      game.map((place) => withFigures(place, place.average ?? averageTonight(place.seat))),
    ),
  );
}

function barePlaces(
  { seats, figures }: FixedLineup,
  game: Game | undefined,
  hasForfeited: boolean,
): Bare[] {
  return seats.map((seat, index) => {
    const isVacant = seat.playerId === null;
    const rules = {
      ...figures.rules,
      handicapBasis: figures.bases[index] ?? figures.rules.handicapBasis,
    };
    const average =
      seat.average ?? (isVacant ? rules.vacancyScore : (figures.averages[index] ?? null));
    const bowler = game?.bowlers[index];
    return {
      seat,
      bowler,
      rules,
      average,
      kind: kindOf(seat, bowler, game, hasForfeited),
    };
  });
}

function kindOf(
  { playerId, entered }: Seat,
  bowler: Bowler | undefined,
  game: Game | undefined,
  hasForfeited: boolean,
): PlaceKind {
  if (playerId === null) return 'VACANT';
  if (entered != null) return entered === 'absent' ? 'ABSENT' : 'ENTERED';
  if (bowler?.scorecard.isComplete) return 'BOWLED';
  if (bowler?.status === 'WITHDRAWN' || game?.isStopFinal)
    return framesWithoutABall(bowler) < FRAMES_IN_GAME ? 'UNFINISHED' : 'ABSENT';
  if (hasForfeited) return 'ABSENT';
  return game && !game.isStopped ? 'BOWLING' : 'PENDING';
}

function withFigures(bare: Bare, average: number | null): Place {
  const { seat, bowler, kind, rules } = bare;
  const target = average === null ? rules.vacancyScore : average - rules.absentPenalty;
  const own = kind === 'VACANT' ? { ...rules, handicapMax: MAX_SCORE } : rules;
  const typed = rules.handicapMethod === 'TEAM_DIFFERENCE' ? null : seat.handicap;
  const handicap = typed ?? (average === null ? 0 : handicapOf(average, own));
  return {
    seat,
    bowler,
    kind,
    pins: pinsOf(bare, Math.max(target, 0)),
    average,
    handicap,
    isNewBowler: bare.average === null,
    target,
    rules,
  };
}

function pinsOf(place: Bare, absentScore: number): number {
  switch (place.kind) {
    case 'PENDING':
      return 0;
    case 'VACANT':
      return place.average ?? 0;
    case 'ABSENT':
      return absentScore;
    case 'UNFINISHED':
      return (
        ownPins(place) +
        Math.floor((absentScore * framesWithoutABall(place.bowler)) / FRAMES_IN_GAME)
      );
    default:
      return ownPins(place);
  }
}

function ownPins({ seat, bowler }: Bare): number {
  return typeof seat.entered === 'number' ? seat.entered : (bowler?.scorecard.score ?? 0);
}

function framesWithoutABall(bowler: Bowler | undefined): number {
  return (
    bowler?.scorecard.frames.filter(({ balls }) => balls.length === 0).length ?? FRAMES_IN_GAME
  );
}
