import { useEffect, useState } from 'preact/hooks';
import { request, watch } from '../../client/requests';
import { asRefusal } from '../../refusal/refusal';
import {
  GetLanesInUseDocument,
  WatchAllLanesDocument,
  type WatchAllLanesSubscription,
} from './operations.generated';
import { link } from './page';

export type LaneState = WatchAllLanesSubscription['laneUpdated'];
export type LaneGame = NonNullable<LaneState['game']>;

/** Each lane that is or has been in use; undefined until the server has said. */
export function useAllLanes(isWanted = true): ReadonlyMap<number, LaneState> | undefined {
  const [states, setStates] = useState<ReadonlyMap<number, LaneState>>();
  useEffect(() => {
    if (!isWanted) return setStates(undefined);
    const current = new Map<number, LaneState>();
    const heard = new Set<number>();
    const stopWatching = watch(link, WatchAllLanesDocument, {}, (data) => {
      heard.add(data.laneUpdated.number);
      setStates(new Map(current.set(data.laneUpdated.number, data.laneUpdated)));
    });

    // A lane that was cleared while the page was cut off sends no snapshot.
    const dropUnused = async (untilLost: AbortSignal): Promise<void> => {
      heard.clear();
      const { lanes } = await request(link, GetLanesInUseDocument, {}, untilLost);
      for (const number of current.keys()) {
        if (!heard.has(number) && !lanes.some((lane) => lane.number === number))
          current.delete(number);
      }
      if (lanes.length === 0) link.heardData();
      if (lanes.length === 0 || current.size > 0) setStates(new Map(current));
    };
    const stopAsking = link.whenConnected(
      (untilLost) =>
        void dropUnused(untilLost).catch((error: unknown) => untilLost.aborted || asRefusal(error)),
    );
    return () => {
      stopAsking();
      stopWatching();
    };
  }, [isWanted]);
  return states;
}
