import { type Bowler, type Game, hasBallLeft } from '../game/game';
import { sum } from '../game/totals';
import { FRAMES_IN_GAME } from '../scoring/frame';
import { handicapOf, type HandicapRules, MAX_SCORE } from './rules';
import type { FixedLineup, FixedMatch, Seat } from './match';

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
}

type Bare = Pick<Place, 'seat' | 'bowler' | 'kind'> & {
  readonly rules: HandicapRules;
  readonly average: number | null;
};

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
      ...figures.terms,
      handicapBasis: figures.bases[index] ?? figures.terms.handicapBasis,
      ...(isVacant && { handicapMax: MAX_SCORE }),
    };
    const average =
      seat.average ?? (isVacant ? rules.vacancyScore : (figures.averages[index] ?? null));
    const bowler = game?.bowlers[index];
    return {
      seat,
      bowler,
      rules,
      average,
      kind: kindOf(seat, bowler, game?.isStopped === true, hasForfeited),
    };
  });
}

function kindOf(
  { playerId, entered }: Seat,
  bowler: Bowler | undefined,
  isStopped: boolean,
  hasForfeited: boolean,
): PlaceKind {
  if (playerId === null) return 'VACANT';
  if (typeof entered === 'number') return 'ENTERED';
  if (!bowler) return entered === 'absent' || hasForfeited ? 'ABSENT' : 'PENDING';
  if (bowler.scorecard.isComplete) return 'BOWLED';
  if (hasBallLeft(bowler) && !isStopped) return 'BOWLING';
  return framesWithoutABall(bowler) < FRAMES_IN_GAME ? 'UNFINISHED' : 'ABSENT';
}

function withFigures(bare: Bare, average: number | null): Place {
  const { seat, bowler, kind, rules } = bare;
  const target = average === null ? rules.vacancyScore : average - rules.absentPenalty;
  const handicap = seat.handicap ?? (average === null ? 0 : handicapOf(average, rules));
  return {
    seat,
    bowler,
    kind,
    pins: pinsOf(bare, Math.max(target, 0)),
    average,
    handicap,
    isNewBowler: bare.average === null,
    target,
  };
}

function pinsOf(place: Bare, absentScore: number): number {
  switch (place.kind) {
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
