import { LRUCache } from 'lru-cache';
import { type Game, latestVersions } from '../../game/game';
import { lanesAfter } from '../../game/lane';
import { Feed, type FeedOwner } from './feed';
import type { Observer } from '../observer';
import { gameUpdate, laneUpdate, type LiveUpdate } from '../update';

export const ALL_LANES = Symbol('all lanes');

/** A lane's number, a game's id, or all lanes. */
export type Topic = number | string | typeof ALL_LANES;

interface Audience extends FeedOwner {
  readonly feeds: Set<Feed>;
  /** For a game, the latest version offered. */
  latest?: Game;
}

/** Who follows what. An audience is offered one and the same update, so it is rendered once. */
export class Audiences {
  readonly #audiences = new Map<Topic, Audience>();
  readonly #snapshots = new LRUCache<string, LiveUpdate>({ max: 256 });

  constructor(private readonly observer: Observer) {}

  join(topic: Topic): Feed {
    const audience = this.#audiences.get(topic) ?? this.#open(topic);
    const feed = new Feed(audience);
    audience.feeds.add(feed);
    this.observer.subscribersChanged(1);
    return feed;
  }

  /** The same object for the same picture, so that a crowd joining at once shares its bytes too. */
  snapshotOf(update: LiveUpdate): LiveUpdate {
    const { subject, position, game, lane } = update;
    const key = [subject, position, game.version, lane?.number].join();
    const snapshot = this.#snapshots.get(key) ?? { ...update, isSnapshot: true };
    this.#snapshots.set(key, snapshot);
    return snapshot;
  }

  /** The games that have followers, and the latest version offered of each. */
  followedGames(): Map<string, number> {
    const audiences = [...this.#audiences.values()];
    return new Map(
      audiences.flatMap(({ latest }) => (latest ? [[latest.id, latest.version]] : [])),
    );
  }

  /** Offers a game's followers each version that they lack. Returns the latest that they have had. */
  offerToGame(game: Game): Game {
    const audience = this.#audiences.get(game.id);
    if (!audience) return game;
    const offered = audience.latest?.version ?? game.version - 1;
    for (const each of latestVersions(game, ({ version }) => version > offered)) {
      audience.latest = each;
      this.#offer(game.id, gameUpdate(each));
    }
    return audience.latest ?? game;
  }

  /** Call once for each version, in each lane's order. */
  offerToLanes(game: Game): void {
    const lanes = lanesAfter(game);
    if (lanes.length === 0) this.#offer(ALL_LANES, gameUpdate(game));
    for (const lane of lanes) {
      const update = laneUpdate(lane, game);
      this.#offer(lane.number, update);
      this.#offer(ALL_LANES, update);
    }
  }

  #offer(topic: Topic, update: LiveUpdate): void {
    for (const feed of this.#audiences.get(topic)?.feeds ?? []) feed.offer(update);
  }

  #open(topic: Topic): Audience {
    const audience: Audience = {
      feeds: new Set(),
      skipTo: (update) => {
        this.observer.updateSkipped();
        return this.snapshotOf(update);
      },
      leave: (feed) => {
        audience.feeds.delete(feed);
        if (audience.feeds.size === 0) this.#audiences.delete(topic);
        this.observer.subscribersChanged(-1);
      },
    };
    this.#audiences.set(topic, audience);
    return audience;
  }
}
