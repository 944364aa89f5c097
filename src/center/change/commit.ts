import { decide, decideNewGame } from '../../game/decide';
import type { Game } from '../../game/game';
import { holdsGame, type Lane, place } from '../../game/lane';
import { Refusal } from '../../refusal';
import type { KeyedRequest, Receipt, Store, Transaction } from '../../store/store';
import { actorOf, type Caller, checkMayChange, checkScope } from './rights';
import { newGameId, noSuchGame } from '../ids';
import type { GameLoader } from '../read/game-loader';
import { type ChangeRequest, checkAddress, keyedRequest, laneNamedBy } from './request';

/** The version that a request made, or the receipt for the one that it made before. */
export type Outcome = { readonly made: Game } | { readonly repeats: Receipt };

/** The game that a request names, if there is one, and the lanes locked with it. */
interface Held {
  readonly game: Game | null;
  readonly lanes: readonly Lane[];
}

/** Makes one change in one transaction: lock, look the key up, authorise, decide, append. */
export async function commitChange(
  store: Store,
  loader: GameLoader,
  caller: Caller,
  request: ChangeRequest,
): Promise<Outcome> {
  checkMayChange(caller);
  checkAddress(request);
  const keyed = keyedRequest(request);

  const attempt = async (transaction: Transaction): Promise<Outcome | 'moved'> => {
    const held = await lock(transaction, loader, request);
    if (held === 'moved') return held;
    const receipt = keyed && (await findRepeat(transaction, keyed));
    if (receipt) return { repeats: receipt };

    const made = nextVersion(held, caller, request);
    await transaction.append(made, keyed);
    return { made };
  };

  for (;;) {
    const outcome = await store.transact(attempt);
    if (outcome !== 'moved') return outcome;
  }
}

/** Lanes are locked first, so the game's own is a guess, which a move may have made wrong. */
async function lock(
  transaction: Transaction,
  loader: GameLoader,
  request: ChangeRequest,
): Promise<Held | 'moved'> {
  const { gameId } = request;
  const guess =
    gameId == null ? null : (loader.peek(gameId) ?? (await loader.latest(gameId, transaction)));
  const numbers = [guess?.event.laneNumber, laneNamedBy(request)].filter((lane) => lane != null);
  const lanes = await transaction.lockLanes(numbers);

  const onLane = lanes.find((lane) => lane.state !== 'VACATED')?.gameId;
  const id = gameId == null && request.kind === 'rollBall' ? onLane : guess?.id;
  if (id === undefined) return { game: null, lanes };

  await transaction.lockGame(id);
  const game = await loader.latest(id, transaction);
  const laneNumber = game?.event.laneNumber;
  return laneNumber == null || numbers.includes(laneNumber) ? { game, lanes } : 'moved';
}

async function findRepeat(
  transaction: Transaction,
  { key, fingerprint }: KeyedRequest,
): Promise<Receipt | undefined> {
  const receipt = await transaction.findReceipt(key);
  if (!receipt || receipt.fingerprint === fingerprint) return receipt;
  throw new Refusal(
    'IDEMPOTENCY_KEY_REUSED',
    'This idempotency key has been used for another change. Send a fresh one with each change.',
  );
}

function nextVersion({ game, lanes }: Held, caller: Caller, request: ChangeRequest): Game {
  const named = laneNamedBy(request);
  const lane = game ? lanes.find((each) => holdsGame(each, game.id))?.number : named;
  checkScope(caller, request.kind, game?.id, lane ?? undefined);
  const stamp = { at: Date.now(), actor: actorOf(caller) };

  if (request.kind === 'createGame') {
    const gameId = newGameId();
    const change = decideNewGame(gameId, request);
    return place(null, { gameId, version: 1, change, ...stamp }, named, lanes);
  }

  if (!game) {
    if (request.gameId != null) throw noSuchGame(request.gameId);
    throw new Refusal('NOT_FOUND', `There is no game on lane ${named}. Start one first.`);
  }
  checkVersion(game, request);
  const change = decide(game, request);
  const event = { gameId: game.id, version: game.version + 1, change, ...stamp };
  return place(game, event, change.kind === 'GAME_MOVED' ? change.lane : null, lanes);
}

function checkVersion({ version }: Game, { expectedVersion }: ChangeRequest): void {
  if (expectedVersion == null || expectedVersion === version) return;
  throw new Refusal(
    'VERSION_CONFLICT',
    `The game is at version ${version}, not ${expectedVersion}. Check the sheet and try again.`,
    { version },
  );
}
