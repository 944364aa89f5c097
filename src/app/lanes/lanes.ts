import { checkLane } from '../../game/checks';
import { isAbandoned, isOccupied } from '../../game/visit';
import type { LaneReader } from '../../store/contract/lanes';
import type { Caller } from '../access/caller';
import type { Committer } from '../commit/committer';
import type { Feed } from '../live/feed';
import type { WakeUpListener } from '../live/wake-ups';
import { Watcher } from '../live/watcher';
import type { Observer } from '../observer';
import { changeLane, type LaneRequest } from './change';
import { type HeartbeatRequest, reportEquipment } from './machine';
import { type LaneUse, laneUse } from './use';
import { isIdle, type LaneMention, type LaneView, type LaneViews } from './views';

export class Lanes implements WakeUpListener {
  readonly live: Watcher<LaneView>;

  constructor(
    private readonly store: LaneReader,
    private readonly views: LaneViews,
    private readonly committer: Committer,
    observer: Observer,
  ) {
    this.live = new Watcher('lane', views, observer);
  }

  async change(caller: Caller, request: LaneRequest): Promise<LaneView> {
    return this.views.one((await this.committer.commit(caller, changeLane(request))).ref.id);
  }

  async hear(caller: Caller, request: HeartbeatRequest): Promise<void> {
    await this.committer.commit(caller, reportEquipment(request));
  }

  one(number: number): Promise<LaneView> {
    return this.views.one(checkLane(number));
  }

  /** Those that have a game, a visit, practice, a call or equipment, or are out of order. */
  async inUse(): Promise<LaneView[]> {
    return (await this.views.all()).filter((view) => !view.isIdle);
  }

  /** As `inUse`, but every `game` is null and none is loaded. */
  async numbersInUse(): Promise<LaneMention[]> {
    const lanes = (await this.store.wholeLanes()).filter((lane) => !isIdle(lane));
    return lanes.map(({ number }) => this.views.mention(number, null));
  }

  use(since: Date, until: Date): Promise<LaneUse[]> {
    return laneUse(this.store, +since, +until);
  }

  follow(number: number | null | undefined): Promise<Feed<LaneView>> {
    return number == null ? this.live.followEvery() : this.live.follow(String(checkLane(number)));
  }

  /** Any change to an abandoned lane ends its visit first. This one does no more, so that its links and label go on time. */
  async sweep(): Promise<void> {
    for (const lane of await this.store.wholeLanes()) {
      if (!isOccupied(lane.occupancy) || !isAbandoned(lane, Date.now())) continue;
      const useCase = changeLane({ kind: 'clearLane', lane: lane.number });
      await this.committer.commit(
        { role: 'STAFF' },
        { ...useCase, apply: () => Promise.resolve({ id: '' }) },
      );
    }
  }
}
