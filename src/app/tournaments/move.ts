import { checkInProgress, type Game } from '../../game/game';
import { mateOf, pairOf } from '../../game/lane';
import { badInput } from '../../refusal/checks';
import { withPairReplaced } from '../../tournament/changes/replace-pair';
import { bookingsOf } from '../../tournament/lanes/bookings';
import { gameIdsOf, stageOf } from '../../tournament/tournament';
import { appendTo, isOnALane, takeLane } from '../commit/append';
import { latestOf, moveOffPair, pairIsNeeded } from '../commit/pair';
import type { UnitOfWork } from '../commit/unit-of-work';
import { lockTournament, saveTournament } from './save';

/** Takes both games of a pair to the pair of `lane`, which replaces it for their stage. Both pairs must be locked. */
export async function moveTournamentGame(
  work: UnitOfWork,
  game: Game,
  lane: number,
): Promise<Game> {
  const { competition, event } = game;
  if (!competition?.stage || event.laneNumber === null || !isOnALane(work, game)) {
    checkInProgress(game);
    return appendTo(work, game, { kind: 'GAME_MOVED', lane });
  }
  const [from, to] = [pairOf(event.laneNumber), pairOf(lane)];
  if (from === to) throw badInput(`The game is already on lanes ${to} and ${to + 1}.`);
  const { id, stage, startId } = competition;
  const view = await lockTournament(work, id);
  if (!view) return game;
  const result = stageOf(view, stage);
  if ([...bookingsOf(result).values()].flat().some((each) => pairOf(each.lane ?? 0) === to))
    throw pairIsNeeded(to, `other games of ${result.stage.name}`);

  for (const each of [to, to + 1]) await takeLane(work, each);
  const other = await work.locks.gameOn(mateOf(event.laneNumber));
  const games = other?.competition?.startId === startId ? [game, other] : [game];
  const moves = [0, 1].map((side) => ({
    from: from + side,
    to: to + side,
    game: games.find((each) => each.event.laneNumber === from + side),
  }));
  await moveOffPair(work, { ownerId: id, gameIds: gameIdsOf(view.tournament) }, moves, true);

  await saveTournament(work, view, withPairReplaced(view.tournament, stage, from, to));
  return latestOf(work, [game])[0] ?? game;
}
