import type { Change, NewBowler } from '../game/event';
import { Refusal } from '../refusal/refusal';
import { PINS_IN_RACK } from '../scoring/pins';
import type { Organiser } from './figures';
import { bowlerFor, isSettled } from './in-step';
import { type FixedMatch, type Match, sideOf } from './match';
import type { Place } from './places';
import type { Recap, SideRecap } from './recap';

export interface Start {
  readonly gameId: string;
  readonly lane: number;
  /** It creates the game, or takes a stopped one up again. */
  readonly change: Change;
}

/**
 * The first game that has a pending place, for each side that has one in it, or only for that of
 * `teamId`; and the match with those games.
 */
export function startNextGame(
  match: FixedMatch,
  recap: Recap,
  {
    players,
    newId,
    teamId,
  }: Pick<Organiser, 'players'> & { newId: () => string; teamId?: string | null },
): { match: Match; starts: Start[] } {
  const only = teamId == null ? undefined : sideOf(match, teamId);
  const wanted = recap.filter(({ side }) => side === (only ?? side));
  const isPending = ({ games }: SideRecap, index: number): boolean =>
    games[index]?.places.some(({ kind }) => kind === 'PENDING') === true;
  const index =
    wanted[0]?.games.findIndex((_, game) => wanted.some((side) => isPending(side, game))) ?? -1;
  if (index === -1)
    throw new Refusal('GAME_OVER', `This ${only ? 'team' : 'match'} has no game left to start.`);

  const { ruleset, crossLane, strikeAt = PINS_IN_RACK } = match.format;
  const link = { id: match.id, gameNumber: index + 1, crossLane };
  const starts: Start[] = [];
  const sides = match.sides.map((side) => {
    const own = wanted.find((each) => each.side === side);
    if (!own || !isPending(own, index)) return side;
    const stoppedId = side.lineups[index]?.gameId;
    const [gameId, lane] = [stoppedId ?? newId(), match.laneNumber + side.lane];
    const bowlers = firstBowlers(own, index, players).map((bowler, position) => ({
      id: `${gameId}-${position + 1}`,
      ...bowler,
      ...(strikeAt < PINS_IN_RACK && { strikeAt }),
    }));
    const change: Change = stoppedId
      ? { kind: 'GAME_RESUMED', lane }
      : { kind: 'GAME_CREATED', ruleset, bowlers, match: link };
    starts.push({ gameId, lane, change });
    const lineups = side.lineups.map((each, game) => (game === index ? { ...each, gameId } : each));
    return { ...side, lastGameId: gameId, lineups };
  });
  return { match: { ...match, gameNumber: link.gameNumber, sides }, starts };
}

function firstBowlers(
  { side, games }: SideRecap,
  index: number,
  players: Organiser['players'],
): Omit<NewBowler, 'id'>[] {
  const gone = (games[index - 1]?.places ?? []).filter(hasLeft).map(({ seat }) => seat.playerId);
  return (games[index]?.places ?? []).map((place) => ({
    ...bowlerFor(place, players),
    status: place.kind === 'VACANT' || gone.includes(place.seat.playerId) ? 'WITHDRAWN' : 'ACTIVE',
    isSettled: isSettled(place, side),
  }));
}

/** A score from paper says nothing of who is still there, as it may be a pre-bowl. */
function hasLeft({ kind, seat, bowler }: Place): boolean {
  if (bowler?.joinsNextGame) return false;
  if (seat.entered === 'absent') return true;
  return (
    bowler?.status === 'WITHDRAWN' &&
    !bowler.scorecard.isComplete &&
    (kind === 'ABSENT' || bowler.scorecard.notation !== '')
  );
}
