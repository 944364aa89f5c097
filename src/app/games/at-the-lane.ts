import { type Bowler, findBowler, type Game, hasBallLeft } from '../../game/game';
import { mateOf } from '../../game/lane';
import { Refusal } from '../../refusal/refusal';
import { hasMovedOnFrom } from '../../tournament/tournament';
import { isStaff } from '../access/caller';
import { forbidden } from '../access/rights';
import { isOnALane } from '../commit/append';
import type { UnitOfWork } from '../commit/unit-of-work';
import { occupy } from '../commit/visits';

// How a game's lane and its match bear on a change to the game.

/** For a ball that names only its lane, as a pinsetter's does. */
export function checkTakesBalls({ locks }: UnitOfWork, lane: number): void {
  if (locks.occupancy(lane).isPractice)
    throw new Refusal('PRACTICE', `Lane ${lane} is in practice, so the ball does not count.`);
  if (locks.abandoned.has(lane) && locks.gameIdOn(lane))
    throw new Refusal(
      'GAME_OVER',
      `Nothing has happened on lane ${lane} for six hours. Start a new game.`,
    );
}

/** A ball that names its game was entered by a person, so the warm-up is over. */
export async function endPractice(work: UnitOfWork, { event, match }: Game): Promise<void> {
  const lane = event.shownOn?.lane;
  if (lane === undefined) return;
  for (const each of match?.crossLane ? [lane, mateOf(lane)] : [lane])
    if (work.locks.occupancy(each).isPractice) await occupy(work, each, { isPractice: false });
}

/** A score that staff have entered stands, whatever the card says, so a scorer's correction would only mislead. */
export async function checkNotEntered(
  work: UnitOfWork,
  game: Game,
  bowlerId: string,
): Promise<void> {
  if (!game.match || isStaff(work.caller)) return;
  if (game.match.tournament && findBowler(game, bowlerId)?.isSettled)
    throw forbidden('The staff have settled this score, so only they may change it.');
  const [stored] = await work.transaction.matches([game.match.id]);
  const lineup = stored?.match.sides
    .flatMap(({ lineups }) => lineups)
    .find((each) => each?.gameId === game.id);
  const seat = lineup?.seats[game.bowlers.findIndex(({ id }) => id === bowlerId)];
  if (seat?.entered != null)
    throw forbidden('The staff have entered this score, so only they may change it.');
}

/**
 * Refuses to reopen the card of an entry that has started a later game. Only a deliberate change to a
 * game that has lost its lane may, as that game then waits to be taken up.
 */
export async function checkNoneHasMovedOn(
  work: UnitOfWork,
  before: Game,
  after: Game,
): Promise<void> {
  const id = after.match?.tournament?.id;
  const wasDone = (bowler: Bowler): boolean =>
    before.bowlers.some((each) => each.id === bowler.id && !hasBallLeft(each));
  const reopened = id && after.bowlers.find((bowler) => hasBallLeft(bowler) && wasDone(bowler));
  if (!reopened || (after.event.change.kind !== 'UNDONE' && !isOnALane(work, after))) return;
  await work.transaction.lock('tournament', [id]);
  const tournament = await work.transaction.tournament(id);
  if (tournament && hasMovedOnFrom(tournament, reopened.id))
    throw new Refusal(
      'GAME_OVER',
      `${reopened.name} has started a later game, so this one cannot be reopened. Correct the frame instead, with all its balls, or ask the staff to enter the score.`,
    );
}
