import { LRUCache } from 'lru-cache';
import { type Health, healthOf, silenceOf } from '../../equipment/health';
import { type Machine, NO_MACHINE } from '../../equipment/machine';
import { needsPower } from '../../equipment/power';
import { isTimeUp } from '../../game/allowance';
import type { Game } from '../../game/game';
import { isInUse, mateOf, pairOf } from '../../game/lane';
import { sum } from '../../game/totals';
import {
  type Call,
  hasAnything,
  isAbandoned,
  NOBODY,
  unusedLane,
  type Visit,
} from '../../game/visit';
import { type LaneTurn, laneTurnOn, type Pair, pairWith } from '../../match/pair';
import type { Head } from '../../store/contract/competitions';
import type { LaneReader, StoredLane } from '../../store/contract/lanes';
import { bytesOfGame, type GameLoader } from '../game-loader';
import type { WakeUp } from '../live/wake-ups';
import { isSameState, type Watched, type WatchedSource } from '../live/watcher';
import { loadEach } from '../paging';

/** The same objects as in the cache of games, so far less in practice. */
const MAX_CACHED_BYTES = 48 * 1024 * 1024;

/** A lane as it stands. */
export interface LaneView extends Watched {
  readonly number: number;
  readonly game: Game | null;
  readonly visit: Visit | null;
  readonly isPractice: boolean;
  readonly call: Call | null;
  readonly isAbandoned: boolean;
  readonly turn: LaneTurn | null;
  /** Its game, with the other lane's if they are bowled together. */
  readonly pair: Pair;
  readonly machine: Pick<Machine, 'outOfOrder' | 'pinResets' | 'setAside'>;
  readonly health: Health | null;
  readonly needsPower: boolean;
}

/** A lane as an update names it: with its game at that moment, and the rest read only if it is asked for. */
export interface LaneMention {
  readonly number: number;
  readonly game: Game | null;
  now(): LaneView | Promise<LaneView>;
}

export class LaneViews implements WatchedSource<LaneView> {
  /** `state` names all that a view was made from. */
  readonly #cache = new LRUCache<number, { state: Head; view: LaneView }>({
    maxSize: MAX_CACHED_BYTES,
    sizeCalculation: ({ view: { game } }) => 1000 + (game ? bytesOfGame(game) : 0),
  });

  constructor(
    private readonly store: LaneReader,
    private readonly loader: GameLoader,
  ) {}

  async one(id: string | number): Promise<LaneView> {
    const number = Number(id);
    return this.#viewOf(number, await this.store.wholeLanes(pairOf(number), pairOf(number) + 1));
  }

  /** A lane and the other of its pair, at one instant. */
  async pair(number: number): Promise<[LaneView, LaneView]> {
    const lanes = await this.store.wholeLanes(pairOf(number), pairOf(number) + 1);
    return [await this.#viewOf(number, lanes), await this.#viewOf(mateOf(number), lanes)];
  }

  async all(): Promise<LaneView[]> {
    const lanes = await this.store.wholeLanes();
    return loadEach(lanes, ({ number }) => this.#viewOf(number, lanes));
  }

  mention(number: number, game: Game | null): LaneMention {
    return { number, game, now: () => this.one(number) };
  }

  async headsNow(known: readonly Pick<Head, 'id'>[], isEveryFollowed: boolean): Promise<Head[]> {
    if (known.length === 0 && !isEveryFollowed) return [];
    const lanes = await this.store.wholeLanes();
    const ids = [
      ...known.map(({ id }) => Number(id)),
      ...(isEveryFollowed ? lanes : []).map(({ number }) => number),
    ];
    return loadEach([...new Set(ids)], async (number) => (await this.#viewOf(number, lanes)).head);
  }

  idsIn(wakeUp: WakeUp): string[] {
    return wakeUp.kind === 'game' && Array.isArray(wakeUp.lanes) ? wakeUp.lanes.map(String) : [];
  }

  clear(): void {
    this.#cache.clear();
  }

  /** `lanes` must hold the lane's pair, as far as that has been used. */
  async #viewOf(number: number, lanes: readonly StoredLane[]): Promise<LaneView> {
    const [own, mate] = [number, mateOf(number)].map(
      (wanted) =>
        lanes.find((lane) => lane.number === wanted) ?? {
          ...unusedLane(wanted),
          machine: NO_MACHINE,
        },
    ) as [StoredLane, StoredLane];
    const game = await this.#gameOn(own);
    const now = Date.now();
    const state = headOf(own, game?.competition ? mate : undefined, now);
    const cached = this.#cache.get(number);
    if (cached && isSameState(cached.state, state)) return cached.view;

    const other = game?.competition && (await this.#gameOn(mate));
    // A version may never fall, so it counts the other lane's changes even where they make no difference.
    const head = headOf(own, mate, now);
    const abandoned = isAbandoned(own, now);
    const { visit, isPractice } = abandoned ? NOBODY : own.occupancy;
    const pair: Pair = game && !abandoned ? pairWith(number, game, other) : [undefined, undefined];
    const view: LaneView = {
      number,
      game,
      visit,
      isPractice,
      isAbandoned: abandoned,
      turn: laneTurnOn(pair, number),
      pair,
      machine: own.machine,
      health: healthOf(own.machine.heartbeat, now),
      needsPower: needsPower(own, mate, pair, now),
      call: own.occupancy.call,
      isIdle: isIdle(own),
      head,
      topic: `lane:${number}`,
      position: head.version,
    };
    this.#cache.set(number, { state, view });
    return view;
  }

  async #gameOn({ head }: StoredLane): Promise<Game | null> {
    return head && isInUse(head) ? this.loader.at(head.game) : null;
  }
}

export function isIdle(lane: StoredLane): boolean {
  const { outOfOrder, heartbeat } = lane.machine;
  return (
    !hasAnything(lane) &&
    !lane.occupancy.call &&
    outOfOrder === null &&
    !healthOf(heartbeat, Date.now())
  );
}

/** Time changes a lane too. A stored change counts for more than it can undo of that, so no version falls. */
function headOf(own: StoredLane, mate: StoredLane | undefined, now: number): Head {
  const parts = [own.head, own.occupancy, mate?.head, mate?.occupancy].filter(
    (part) => part !== undefined,
  );
  const changes = sum(parts.map(({ version }) => version)) + own.machine.version;
  const lapses =
    Number(isAbandoned(own, now)) +
    Number(isTimeUp(own.occupancy.visit, now)) +
    silenceOf(own.machine.heartbeat, now);
  return {
    id: String(own.number),
    version: 3 * changes + lapses,
    stamp: sum(parts.map(({ activeAt }) => activeAt)),
  };
}
