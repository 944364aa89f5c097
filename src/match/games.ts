import type { BowlerDetails, Change, NewBowler } from '../game/event';
import type { Player } from '../game/player';
import { Refusal } from '../refusal/refusal';
import type { FixedMatch } from './match';
import { isFinal, type Place } from './places';
import type { GameRecap, Recap, SideRecap } from './recap';

// How a match starts its sides' games, and keeps them in step with its line-ups.

const VACANT = 'Vacant';

type Players = ReadonlyMap<string, Player>;

export interface Start {
  readonly gameId: string;
  readonly lane: number;
  readonly change: Change;
}

/** The first game that has a pending place, for each side that has one in it; and the match with them. */
export function startNextGame(
  match: FixedMatch,
  recap: Recap,
  players: Players,
  newId: () => string,
): { match: FixedMatch; starts: Start[] } {
  const isPending = (game: GameRecap | undefined): boolean =>
    game?.places.some(({ kind }) => kind === 'PENDING') === true;
  const index =
    recap[0]?.games.findIndex((_, game) => recap.some(({ games }) => isPending(games[game]))) ?? -1;
  if (index === -1) throw new Refusal('GAME_OVER', 'This match has no game left to start.');

  const { ruleset, crossLane } = match.format;
  const link = { id: match.id, gameNumber: index + 1, crossLane };
  const starts: Start[] = [];
  const sides = match.sides.map((side, own) => {
    const sideRecap = recap[own];
    if (!sideRecap || !isPending(sideRecap.games[index])) return side;
    const gameId = newId();
    const bowlers = firstBowlers(gameId, sideRecap, index, players);
    starts.push({
      gameId,
      lane: match.laneNumber + side.lane,
      change: { kind: 'GAME_CREATED', ruleset, bowlers, match: link },
    });
    return {
      ...side,
      lastGameId: gameId,
      lineups: side.lineups.map((lineup, game) =>
        game === index ? { ...lineup, gameId } : lineup,
      ),
    };
  });
  return { match: { ...match, gameNumber: link.gameNumber, sides }, starts };
}

/** What a started game needs to agree with its places. */
export function changesInStep({ places }: GameRecap, players: Players): Change[] {
  return places.flatMap((place): Change | [] => {
    const { bowler } = place;
    if (!bowler) return [];
    const wanted = bowlerFor(place, players);
    const details: BowlerDetails = {
      ...Object.fromEntries(
        Object.entries(wanted).filter(
          ([name, value]) => bowler[name as keyof typeof wanted] !== value,
        ),
      ),
      // Even if it reads the same: it is this player's, and must outlast the other's erasure.
      ...(wanted.playerId !== bowler.playerId && { name: wanted.name }),
      ...(wanted.isVacant && !bowler.isVacant && { status: 'WITHDRAWN' }),
      ...(bowler.isVacant && !wanted.isVacant && place.kind !== 'ENTERED' && { status: 'ACTIVE' }),
    };
    return Object.keys(details).length > 0
      ? { kind: 'BOWLER_UPDATED', bowlerId: bowler.id, details, byLineup: true }
      : [];
  });
}

function firstBowlers(
  gameId: string,
  { games }: SideRecap,
  index: number,
  players: Players,
): NewBowler[] {
  const gone = (games[index - 1]?.places ?? []).filter(hasLeft).map(({ seat }) => seat.playerId);
  return (games[index]?.places ?? []).map((place, position) => ({
    id: `${gameId}-${position + 1}`,
    ...bowlerFor(place, players),
    status: isFinal(place) || gone.includes(place.seat.playerId) ? 'WITHDRAWN' : 'ACTIVE',
  }));
}

/** A game that was stopped says nothing of who is still there, and nor does a pre-bowl. */
function hasLeft({ kind, bowler }: Place): boolean {
  if (!bowler) return kind === 'ABSENT';
  const { status, scorecard } = bowler;
  return (
    status === 'WITHDRAWN' &&
    !scorecard.isComplete &&
    (kind === 'ABSENT' || scorecard.notation !== '')
  );
}

function bowlerFor(
  { seat, handicap, isNewBowler }: Place,
  players: Players,
): Required<Pick<NewBowler, 'name' | 'playerId' | 'handicap' | 'isVacant'>> {
  const player = players.get(seat.playerId ?? '');
  return {
    name: player?.name ?? VACANT,
    playerId: player && !player.isErased ? player.id : null,
    handicap: isNewBowler ? (seat.handicap ?? 0) : handicap,
    isVacant: !player,
  };
}
