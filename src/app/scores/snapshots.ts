import weakMemoize from '@emotion/weak-memoize';
import type { Game } from '../../game/game';
import type { Store } from '../../store/contract/store';
import type { GameLoader } from '../game-loader';
import type { Games } from '../games/games';
import { gameUpdate, laneUpdate, type LiveUpdate } from '../games/update';
import { isId, noSuch } from '../ids';
import type { LaneViews } from '../lanes/views';
import { loadEach } from '../paging';

/** What a new follower is shown first. */
export class Snapshots {
  constructor(
    private readonly store: Store,
    private readonly loader: GameLoader,
    private readonly games: Games,
    private readonly lanes: LaneViews,
  ) {}

  async ofGame(game: Game): Promise<LiveUpdate> {
    const lane = await this.games.laneOf(game);
    const view = lane && (await this.lanes.one(lane.number));
    return snapshotOf({ ...gameUpdate(this.lanes, game), lane }, view?.position);
  }

  /** Each lane that has had a game, or only this one, with its last game even if that has left. */
  async ofLanes(only: number | undefined): Promise<LiveUpdate[]> {
    const views = only ? [await this.lanes.one(only)] : await this.lanes.all();
    return loadEach(await this.store.lanes(only), async (head) => {
      const update = laneUpdate(this.lanes, head, await this.loader.at(head.game));
      return snapshotOf(update, views.find(({ number }) => number === head.number)?.position);
    });
  }

  async latestGameOf(playerId: string): Promise<Game | undefined> {
    const [player] = isId(playerId) ? await this.store.players([playerId]) : [];
    if (!player || player.isErased) throw noSuch('player', playerId);
    const ref = await this.store.latestGameOf(playerId);
    return ref && this.loader.at(ref);
  }
}

const snapshotsOf = weakMemoize((_game: Game) => new Map<string, LiveUpdate>());

/**
 * The same object for the same picture, so that a crowd joining at once shares its bytes too. The
 * picture includes the lane's visit, practice and turn, which change with `laneVersion`.
 */
export function snapshotOf(update: LiveUpdate, laneVersion?: number): LiveUpdate {
  const snapshots = snapshotsOf(update.game);
  const key = [update.topic, update.position, update.lane?.number, laneVersion].join();
  const snapshot = snapshots.get(key) ?? { ...update, isSnapshot: true };
  snapshots.set(key, snapshot);
  return snapshot;
}
