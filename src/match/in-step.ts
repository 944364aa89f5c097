import type { BowlerDetails, Change, NewBowler } from '../game/event';
import { type Bowler, type Game, hasBallLeft, isFull, isInProgress } from '../game/game';
import type { Organiser } from './figures';
import type { Side } from './match';
import type { Place } from './places';

// How a match keeps its sides' games in step with its line-ups, entered scores and forfeits.

const VACANT = 'Vacant';

/** Whether something other than balls has decided a place. */
export function isSettled({ seat }: Place, { hasForfeited }: Side): boolean {
  return seat.entered != null || hasForfeited;
}

/** What a started game needs to agree with its places. */
export function changesInStep(
  game: Game,
  side: Side,
  places: readonly Place[],
  players: Organiser['players'],
): Change[] {
  const updates = places.flatMap((place) => {
    const details = detailsInStep(game, place, side, players);
    return place.bowler && Object.keys(details).length > 0 ? { bowler: place.bowler, details } : [];
  });
  return changesFor(game, updates);
}

/** The changes that give a game's bowlers these details, in a way that no undo takes back. */
export function changesFor(
  game: Game,
  updates: readonly { readonly bowler: Bowler; readonly details: BowlerDetails }[],
): Change[] {
  const changes = updates.map(({ bowler, details }): Change => ({
    kind: 'BOWLER_UPDATED',
    bowlerId: bowler.id,
    details,
    byLineup: true,
  }));
  // A game that has ended may have given up its lane, so it waits to be taken up like any other.
  const wouldReopen =
    !game.isStopped &&
    !isInProgress(game) &&
    updates.some(({ bowler, details }) => hasBallLeft({ ...bowler, ...details }));
  return wouldReopen ? [{ kind: 'GAME_STOPPED', byLineup: true }, ...changes] : changes;
}

function detailsInStep(
  game: Game,
  place: Place,
  side: Side,
  players: Organiser['players'],
): BowlerDetails {
  const { bowler } = place;
  if (!bowler) return {};
  const { name, playerId, handicap, isVacant } = bowlerFor(place, players);
  // Paper must be able to finish even a game that can take no more changes.
  const settled = isFull(game) ? bowler.isSettled : isSettled(place, side);
  return {
    // With the name even if it reads the same: it is this player's, and must outlast the other's erasure.
    ...(playerId !== bowler.playerId && { playerId, name }),
    ...(isVacant !== bowler.isVacant && {
      isVacant,
      name,
      status: isVacant ? 'WITHDRAWN' : 'ACTIVE',
    }),
    ...(handicap !== bowler.handicap && { handicap }),
    ...(settled !== bowler.isSettled && { isSettled: settled }),
  };
}

export function bowlerFor(
  { seat, handicap, isNewBowler }: Place,
  players: Organiser['players'],
): Required<Pick<NewBowler, 'name' | 'playerId' | 'handicap' | 'isVacant'>> {
  const player = players.get(seat.playerId ?? '');
  return {
    name: player?.name ?? VACANT,
    playerId: player && !player.isErased ? player.id : null,
    handicap: isNewBowler && seat.handicap == null ? 0 : handicap,
    isVacant: !player,
  };
}
