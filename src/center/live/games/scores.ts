import { LRUCache } from 'lru-cache';
import { badInput } from '../../../checks';
import { checkLane } from '../../../game/checks';
import type { Game } from '../../../game/game';
import { lanesAfter } from '../../../game/lane';
import type { LaneHead } from '../../../store/contract/store';
import type { Observer } from '../../observer';
import type { Games } from '../../read/games';
import { gameUpdate, laneUpdate, type LiveUpdate } from '../../update';
import type { Feed } from '../feed';
import { Sent } from './sent';
import { Shown } from './shown';
import { Topics } from '../topics';

const ALL_LANES = Symbol('all lanes');

/** One of the two, or neither for everything. */
export interface FollowRequest {
  readonly gameId?: string | null;
  readonly lane?: number | null;
}

/** The followers of games and lanes: their snapshots, and what they are offered after. */
export class Scores {
  /** A topic is a game's id, a lane's number, or all lanes. */
  readonly #topics: Topics<LiveUpdate, string | number | typeof ALL_LANES>;
  readonly #snapshots = new LRUCache<string, LiveUpdate>({ max: 2000 });
  #sent = new Sent([]);
  #shown = new Shown([]);

  constructor(
    private readonly read: Games,
    observer: Observer,
  ) {
    this.#topics = new Topics(observer, {
      afterSkip: (update) => this.#snapshotOf(update),
      onDeserted: (topic) => {
        if (typeof topic !== 'string') return;
        this.#sent.forgetGame(topic);
        this.#shown.forget(topic);
      },
    });
  }

  get sent(): Sent {
    return this.#sent;
  }

  get shown(): Shown {
    return this.#shown;
  }

  /** Goes on from these lanes as stored. Anyone who was following must take a fresh snapshot. */
  startFrom(lanes: readonly LaneHead[]): void {
    this.interruptAll();
    this.#snapshots.clear();
    this.#sent = new Sent(lanes);
    this.#shown = new Shown(lanes);
  }

  forgetSnapshots(): void {
    this.#snapshots.clear();
  }

  interruptAll(): void {
    this.#topics.interruptAll();
  }

  async follow({ gameId, lane }: FollowRequest): Promise<Feed<LiveUpdate>> {
    if (gameId != null && lane != null) throw badInput('Give gameId or lane, not both.');
    const only = lane == null ? undefined : checkLane(lane);
    return this.#topics.follow(gameId ?? only ?? ALL_LANES, async (feed) => {
      const now = gameId == null ? await this.#lanesNow(only) : [await this.#gameNow(gameId)];
      if (!feed.isOpen) return;
      for (const update of now) this.#shown.add(update);
      // A lane's snapshot shows its game too, which may since have gone to no lane at all.
      const shown = [...now, ...now.map(({ game }) => gameUpdate(game))];
      feed.start(
        now.map((update) => this.#snapshotOf(update)),
        shown,
      );
    });
  }

  followedGames(): string[] {
    return this.#topics.followed().filter((topic) => typeof topic === 'string');
  }

  /** Offers a game's followers each version up to this one that they lack. */
  offerToGame(latest: Game): void {
    if (!this.#topics.isFollowed(latest.id)) return;
    for (const game of this.#sent.owedToGame(latest)) {
      this.#sent.toGame(game);
      const update = gameUpdate(game);
      this.#shown.add(update);
      this.#topics.offer(game.id, update);
    }
  }

  /** Call once for each version, in each lane's order. */
  offerToLanes(game: Game): void {
    this.#sent.toLanes(game);
    const lanes = lanesAfter(game);
    if (lanes.length === 0) this.#topics.offer(ALL_LANES, gameUpdate(game));
    for (const lane of lanes) {
      const update = laneUpdate(lane, game);
      this.#shown.add(update);
      this.#topics.offer(lane.number, update);
      this.#topics.offer(ALL_LANES, update);
    }
  }

  /** The stream goes on from what the game's followers have had, so no snapshot may be older. */
  async #gameNow(id: string): Promise<LiveUpdate> {
    const stored = await this.read.existingGame(id);
    const sent = this.#sent.ofGame(id);
    if (!sent && this.#topics.isFollowed(id)) this.#sent.toGame(stored);
    const game = sent && sent.version > stored.version ? sent : stored;
    return { ...gameUpdate(game), lane: await this.read.laneOf(game) };
  }

  async #lanesNow(only: number | undefined): Promise<LiveUpdate[]> {
    return (await this.read.lastGames(only)).map(({ lane, game }) => laneUpdate(lane, game));
  }

  /** The same object for the same picture, so that a crowd joining at once shares its bytes too. */
  #snapshotOf(update: LiveUpdate): LiveUpdate {
    const { subject, position, game, lane } = update;
    const key = [subject, position, game.version, game.event.at, lane?.number].join();
    const snapshot = this.#snapshots.get(key) ?? { ...update, isSnapshot: true };
    this.#snapshots.set(key, snapshot);
    return snapshot;
  }
}
