import { isDeepStrictEqual } from 'node:util';
import { findBowler, type Game, hasBallLeft } from '../../game/game';
import { fixtureOf } from '../../league/fixture';
import { gameIdsOf, isFixed } from '../../match/match';
import { recapOf } from '../../match/recap';
import type { UnitOfWork } from './unit-of-work';

/** After a change to a game, brings its match's fixture up to date. Most balls cannot alter that. */
export async function keepResultInStep(work: UnitOfWork, game: Game): Promise<void> {
  const { change } = game.event;
  const roller = change.kind === 'BALL_ROLLED' ? findBowler(game, change.bowlerId) : undefined;
  if (!game.match || (roller && hasBallLeft(roller))) return;

  // The other games are not locked. A change to one that matters comes here too, and waits its turn.
  await work.transaction.lock('match', [game.match.id]);
  const [stored] = await work.transaction.matches([game.match.id]);
  if (!stored || !isFixed(stored.match)) return;
  const { match } = stored;
  const games: Game[] = [];
  for (const id of gameIdsOf(match))
    games.push(id === game.id ? game : ((await work.locks.readGame(id)) ?? game));

  const fixture = fixtureOf(match, recapOf(match, games));
  if (isDeepStrictEqual(fixture, stored.fixture)) return;
  await work.transaction.saveMatches([{ match, fixture }]);
  work.wakeUps.push({ kind: 'league', id: match.leagueId });
}
