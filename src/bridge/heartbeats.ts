import type { Link } from '../client/link';
import { request } from '../client/requests';
import { asRefusal } from '../refusal/refusal';
import { every, onceEach, type Surroundings } from './clock';
import { ReportEquipmentDocument } from './operations.generated';

export const HEARTBEAT_MS = 10_000;
const MAX_FAULT_LENGTH = 200;

/** Tells the server how these lanes are: on each connection, and every ten seconds. Call what it returns when a fault may have come or gone. */
export function sendHeartbeats(
  link: Link,
  lanes: readonly number[],
  faultOf: (lane: number) => string | undefined,
  around: Surroundings,
): () => void {
  const complain = onceEach(around.log);
  let [told, untilLost] = ['', AbortSignal.abort()];
  const beat = (): void => {
    const faults = lanes.map(faultOf);
    told = faults.join();
    // One that waited for the connection would be stale.
    if (untilLost.aborted) return;
    for (const fault of new Set(faults)) {
      const variables = {
        lanes: lanes.filter((_, index) => faults[index] === fault),
        fault: fault?.slice(0, MAX_FAULT_LENGTH),
      };
      request(link, ReportEquipmentDocument, variables, untilLost).catch((error: unknown) => {
        if (!untilLost.aborted && !link.closedBy && asRefusal(error).code !== 'UNAUTHENTICATED')
          complain(`The server has refused a heartbeat. ${asRefusal(error).message}`);
      });
    }
  };
  link.whenConnected((connection) => {
    untilLost = connection;
    beat();
  });
  every(around, HEARTBEAT_MS, beat);
  return () => void (told === lanes.map(faultOf).join() || beat());
}
