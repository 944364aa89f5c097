import { newId } from '../../app/ids';
import { decide, decideNewGame } from '../../game/decide/decide';
import type { Change } from '../../game/event';
import { evolveBy } from '../../game/evolve';
import type { Game } from '../../game/game';
import type { Player } from '../../game/player';
import { turnOf } from '../../game/turn';
import type { Store } from '../../store/contract/store';
import { skillOf } from './bowlers';
import { throwAt } from './throws';

const GAMES_EACH = 8;
const BETWEEN_GAMES_MS = 4 * 86_400_000;

/** Gives each team games of the last few weeks. They go straight into the store, as the centre dates every change now. */
export async function bowlPastGames(
  store: Store,
  teams: readonly (readonly Player[])[],
): Promise<void> {
  await store.transact(async (transaction) => {
    for (let ago = GAMES_EACH; ago > 0; ago--)
      for (const players of teams)
        for (const version of wholeGame(players, Date.now() - ago * BETWEEN_GAMES_MS))
          await transaction.append(version);
  });
}

function* wholeGame(players: readonly Player[], at: number): Iterable<Game> {
  const gameId = newId();
  const after = (game: Game | null, change: Change): Game => evolveBy(game, gameId, change, at);
  const bowlers = players.map(({ id, name }) => ({ playerId: id, name, handicap: 0 }));
  let game = after(
    null,
    decideNewGame(gameId, { kind: 'createGame', ruleset: 'STANDARD', bowlers }),
  );
  yield game;
  for (let turn = turnOf(game); turn; turn = turnOf(game)) {
    const ball = throwAt(turn, skillOf(turn.bowler.name), Math.random);
    yield (game = after(game, decide(game, { kind: 'rollBall', ...ball })));
  }
}
