import weakMemoize from '@emotion/weak-memoize';
import { badInput } from '../../refusal/checks';
import { checkLane } from '../../game/checks';
import type { Game } from '../../game/game';
import { lanesAfter } from '../../game/lane';
import type { LaneHead } from '../../store/contract/store';
import type { Observer } from '../observer';
import type { Games } from '../games/games';
import type { Lanes } from '../lanes/lanes';
import { gameUpdate, laneUpdate, type LiveUpdate } from '../games/update';
import type { Feed, Topic } from '../live/feed';
import { Sent } from './sent';
import { Shown } from './shown';
import { idIn, Topics } from '../live/topics';

const EVERYTHING: Topic = 'every:game';

/** One of the two, or neither for everything. */
export interface FollowRequest {
  readonly gameId?: string | null;
  readonly lane?: number | null;
}

/** The followers of games and lanes: their snapshots, and what they are offered after. */
export class Scores {
  readonly #topics: Topics<LiveUpdate>;
  #sent = new Sent([]);
  #shown = new Shown([]);

  constructor(
    private readonly games: Games,
    private readonly lanes: Lanes,
    observer: Observer,
  ) {
    this.#topics = new Topics(observer, {
      afterSkip: snapshotOf,
      onDeserted: (topic) => {
        if (!topic.startsWith('game:')) return;
        this.#sent.forgetGame(idIn(topic));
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
    this.#sent = new Sent(lanes);
    this.#shown = new Shown(lanes);
  }

  interruptAll(): void {
    this.#topics.interruptAll();
  }

  async follow({ gameId, lane }: FollowRequest): Promise<Feed<LiveUpdate>> {
    if (gameId != null && lane != null) throw badInput('Give gameId or lane, not both.');
    const only = lane == null ? undefined : checkLane(lane);
    const topic: Topic = gameId != null ? `game:${gameId}` : only ? `lane:${only}` : EVERYTHING;
    return this.#topics.follow(topic, async (feed) => {
      const now = gameId == null ? await this.#lanesNow(only) : [await this.#gameNow(gameId)];
      if (!feed.isOpen) return;
      for (const update of now) this.#shown.add(update);
      // A lane's snapshot shows its game too, which may since have gone to no lane at all.
      const shown = [...now, ...now.map(({ game }) => gameUpdate(game))];
      feed.start(now.map(snapshotOf), shown);
    });
  }

  followedGames(): string[] {
    return this.#topics.followed('game');
  }

  get isEverythingFollowed(): boolean {
    return this.#topics.isFollowed(EVERYTHING);
  }

  /** Offers a game's followers each version up to this one that they lack. */
  offerToGame(latest: Game): void {
    if (!this.#topics.isFollowed(`game:${latest.id}`)) return;
    for (const game of this.#sent.owedToGame(latest)) {
      this.#sent.toGame(game);
      const update = gameUpdate(game);
      this.#shown.add(update);
      this.#topics.offer(update.topic, update);
    }
  }

  /** Call once for each version, in each lane's order. */
  offerToLanes(game: Game): void {
    this.#sent.toLanes(game);
    const lanes = lanesAfter(game);
    if (lanes.length === 0) this.#topics.offer(EVERYTHING, gameUpdate(game));
    for (const lane of lanes) {
      const update = laneUpdate(lane, game);
      this.#shown.add(update);
      this.#topics.offer(update.topic, update);
      this.#topics.offer(EVERYTHING, update);
    }
  }

  /** The stream goes on from what the game's followers have had, so no snapshot may be older. */
  async #gameNow(id: string): Promise<LiveUpdate> {
    let game = await this.games.existing(id);
    const sent = this.#sent.ofGame(id);
    if (!sent && this.#topics.isFollowed(`game:${id}`)) this.#sent.toGame(game);
    if (sent && sent.version > game.version) game = await this.games.existing(id);
    return { ...gameUpdate(game), lane: await this.games.laneOf(game) };
  }

  async #lanesNow(only: number | undefined): Promise<LiveUpdate[]> {
    return (await this.lanes.lastGames(only)).map(({ lane, game }) => laneUpdate(lane, game));
  }
}

const snapshotsOf = weakMemoize((_game: Game) => new Map<string, LiveUpdate>());

/** The same object for the same picture, so that a crowd joining at once shares its bytes too. */
function snapshotOf(update: LiveUpdate): LiveUpdate {
  const snapshots = snapshotsOf(update.game);
  const key = [update.topic, update.position, update.lane?.number].join();
  const snapshot = snapshots.get(key) ?? { ...update, isSnapshot: true };
  snapshots.set(key, snapshot);
  return snapshot;
}
