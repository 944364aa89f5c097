import type { LaneUpdate } from '../connection/follow-lane';

/** The lane to which this lane's game has gone, if it has. */
export function movedTo(update: LaneUpdate | null | undefined): number | undefined {
  const lane = update?.lane;
  const now = update?.game.laneNumber;
  return lane && !lane.game && now && now !== lane.number ? now : undefined;
}
