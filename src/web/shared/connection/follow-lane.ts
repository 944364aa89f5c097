import {
  GetGameOnLaneDocument,
  WatchLaneDocument,
  type WatchLaneSubscription,
} from '../../../../schema/documents';
import { request, watch } from './api';
import { type Link, pause } from './link';

/** How long a snapshot gets to arrive before the page asks whether there will be one. */
const SNAPSHOT_MS = 300;
/** The same once the lane has sent one. A crowd that is coming back must not ask twice. */
const EXPECTED_SNAPSHOT_MS = 4000;

export type LaneUpdate = WatchLaneSubscription['scoreUpdated'];

/** Calls `draw` with each update, or null for a lane that has never had a game. Returns the function that stops it. */
export function followLane(
  link: Link,
  lane: number,
  draw: (update: LaneUpdate | null) => void,
): () => void {
  let expectsSnapshot = false;
  let silence = new AbortController();
  const stopWatching = watch(link, WatchLaneDocument, { lane }, (data) => {
    silence.abort();
    expectsSnapshot = true;
    draw(data && data.scoreUpdated);
  });

  // A lane that has never had a game sends no snapshot. Only a query tells that silence from a slow
  // answer, or shows that the server has come back with another database.
  const askIfSilent = async (untilLost: AbortSignal): Promise<void> => {
    const mine = (silence = new AbortController());
    untilLost.addEventListener('abort', () => mine.abort());
    await pause(expectsSnapshot ? EXPECTED_SNAPSHOT_MS : SNAPSHOT_MS);
    const answer = await request(link, GetGameOnLaneDocument, { lane }, mine.signal);
    if (answer.lane.game || mine.signal.aborted) return;
    expectsSnapshot = false;
    link.heardData();
    draw(null);
  };
  const stopAsking = link.whenConnected((untilLost) => void askIfSilent(untilLost));

  return () => {
    silence.abort();
    stopAsking();
    stopWatching();
  };
}
