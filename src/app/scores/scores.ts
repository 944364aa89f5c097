import { checkLane } from '../../game/checks';
import type { Game } from '../../game/game';
import { lanesAfter } from '../../game/lane';
import { badInput } from '../../refusal/checks';
import type { LaneHead } from '../../store/contract/lanes';
import type { Games } from '../games/games';
import { gameUpdate, laneUpdate, type LiveUpdate } from '../games/update';
import type { LaneViews } from '../lanes/views';
import type { Feed, Topic } from '../live/feed';
import { idIn, Topics } from '../live/topics';
import type { Observer } from '../observer';
import { Sent } from './sent';
import { Shown } from './shown';
import { snapshotOf, type Snapshots } from './snapshots';
import { Whereabouts } from './whereabouts';

const EVERYTHING: Topic = 'every:game';

/** One of these, or none for everything. */
export interface FollowRequest {
  readonly gameId?: string | null;
  readonly lane?: number | null;
  readonly playerId?: string | null;
}

/** The followers of games, lanes and players: their snapshots, and what they are offered after. */
export class Scores {
  readonly #topics: Topics<LiveUpdate>;
  readonly #whereabouts = new Whereabouts();
  #sent = new Sent([]);
  #shown = new Shown([]);

  constructor(
    private readonly games: Games,
    private readonly lanes: LaneViews,
    private readonly snapshots: Snapshots,
    observer: Observer,
  ) {
    this.#topics = new Topics(observer, {
      afterSkip: snapshotOf,
      onDeserted: (topic) => {
        if (topic.startsWith('player:')) this.#whereabouts.forget(idIn(topic));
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

  async follow({ gameId, lane, playerId }: FollowRequest): Promise<Feed<LiveUpdate>> {
    if ([gameId, lane, playerId].filter((each) => each != null).length > 1)
      throw badInput('Give only one of gameId, lane and playerId.');
    if (gameId != null) return this.#follow(`game:${gameId}`, () => this.#gameNow(gameId));
    if (playerId != null)
      return this.#follow(`player:${playerId}`, () => this.#playerNow(playerId));
    const only = lane == null ? undefined : checkLane(lane);
    return this.#follow(only ? `lane:${only}` : EVERYTHING, () => this.snapshots.ofLanes(only));
  }

  followedGames(): string[] {
    return this.#topics.followed('game');
  }

  /** Whether somebody may be due a change to a game that is on no lane, without following that game. */
  get needsLanelessGames(): boolean {
    return this.#topics.isFollowed(EVERYTHING) || !this.#whereabouts.isEmpty;
  }

  /** Offers a game's followers each version up to this one that they lack. */
  offerToGame(latest: Game): void {
    if (!this.#topics.isFollowed(`game:${latest.id}`)) return;
    for (const game of this.#sent.owedToGame(latest)) {
      this.#sent.toGame(game);
      const update = gameUpdate(this.lanes, game);
      this.#shown.add(update);
      this.#topics.offer(update.topic, update);
    }
  }

  /** And to the followers of its players. Call once for each version, in each lane's order. */
  offerToLanes(game: Game): void {
    this.#sent.toLanes(game);
    const lanes = lanesAfter(game);
    const ofGame = gameUpdate(this.lanes, game);
    for (const id of this.#whereabouts.playersIn(game)) this.#topics.offer(`player:${id}`, ofGame);
    if (lanes.length === 0) this.#topics.offer(EVERYTHING, ofGame);
    for (const lane of lanes) {
      const update = laneUpdate(this.lanes, lane, game);
      this.#shown.add(update);
      this.#topics.offer(update.topic, update);
      this.#topics.offer(EVERYTHING, update);
    }
  }

  /** The stream goes on from what the game's followers have had, so no snapshot may be older. */
  async #gameNow(id: string): Promise<LiveUpdate[]> {
    let game = await this.games.existing(id);
    const sent = this.#sent.ofGame(id);
    if (!sent && this.#topics.isFollowed(`game:${id}`)) this.#sent.toGame(game);
    if (sent && sent.version > game.version) game = await this.games.existing(id);
    return [await this.snapshots.ofGame(game)];
  }

  /** A player who is not tracked yet gets no updates, so their game is read again once they are. */
  async #playerNow(id: string): Promise<LiveUpdate[]> {
    const wasTracked = this.#whereabouts.has(id);
    const game = await this.snapshots.latestGameOf(id);
    if (!this.#topics.isFollowed(`player:${id}`)) return [];
    this.#whereabouts.learn(id, game);
    if (!wasTracked) return this.#playerNow(id);
    return game ? [await this.snapshots.ofGame(game)] : [];
  }

  #follow(topic: Topic, read: () => Promise<LiveUpdate[]>): Promise<Feed<LiveUpdate>> {
    return this.#topics.follow(topic, async (feed) => {
      const now = await read();
      if (!feed.isOpen) return;
      if (!topic.startsWith('player:')) for (const update of now) this.#shown.add(update);
      // A lane's snapshot shows its game too, which may since have gone to no lane at all.
      feed.start(now, [...now, ...now.map(({ game }) => gameUpdate(this.lanes, game))]);
    });
  }
}
