import { useEffect, useState } from 'preact/hooks';
import {
  GetLanesInUseDocument,
  WatchAllLanesDocument,
  type WatchAllLanesSubscription,
} from '../../../../schema/documents';
import { request, watch } from './api';
import { link } from './page';

export type Update = WatchAllLanesSubscription['scoreUpdated'];
export type LaneGame = NonNullable<NonNullable<Update['lane']>['game']>;

/** The game on each lane that has one; undefined until the server has said. `onUpdate` is kept. */
export function useAllLanes(
  onUpdate: (update: Update) => void,
): ReadonlyMap<number, LaneGame> | undefined {
  const [games, setGames] = useState<ReadonlyMap<number, LaneGame>>();
  useEffect(() => {
    const current = new Map<number, LaneGame>();
    const heard = new Set<number>();
    const stopWatching = watch(link, WatchAllLanesDocument, {}, (data) => {
      if (!data) return;
      const { scoreUpdated } = data;
      onUpdate(scoreUpdated);
      const { lane } = scoreUpdated;
      if (!lane) return;
      heard.add(lane.number);
      if (lane.game) current.set(lane.number, lane.game);
      else current.delete(lane.number);
      setGames(new Map(current));
    });

    // Lanes that have never had a game send no snapshot, and the server may have come back with
    // another database.
    const dropUnused = async (untilLost: AbortSignal): Promise<void> => {
      heard.clear();
      const { lanes } = await request(link, GetLanesInUseDocument, {}, untilLost);
      for (const number of current.keys()) {
        if (!heard.has(number) && !lanes.some((lane) => lane.number === number))
          current.delete(number);
      }
      if (lanes.length === 0) link.heardData();
      if (lanes.length === 0 || current.size > 0) setGames(new Map(current));
    };
    const stopAsking = link.whenConnected((untilLost) => void dropUnused(untilLost));
    return () => {
      stopAsking();
      stopWatching();
    };
  }, []);
  return games;
}
