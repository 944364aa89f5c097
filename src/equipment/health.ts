const SILENT_AFTER_MS = 30_000;
const FORGOTTEN_AFTER_MS = 7 * 24 * 3_600_000;

export type EquipmentStatus = 'ONLINE' | 'FAULT' | 'SILENT';

/** What a lane's device last said of itself. */
export interface Heartbeat {
  readonly at: number;
  readonly fault: string | null;
  /** When it began to have a fault, or to have none. */
  readonly since: number;
}

export interface Health {
  readonly status: EquipmentStatus;
  readonly fault: string | null;
  readonly since: number;
}

/** 0 while the device is heard, 1 once it is silent, and 2 once it is forgotten. */
export function silenceOf(heartbeat: Heartbeat | null, now: number): number {
  const age = heartbeat ? now - heartbeat.at : 0;
  return Number(age >= SILENT_AFTER_MS) + Number(age >= FORGOTTEN_AFTER_MS);
}

/** Null on a lane with no sensor. */
export function healthOf(heartbeat: Heartbeat | null, now: number): Health | null {
  const silence = silenceOf(heartbeat, now);
  if (!heartbeat || silence === 2) return null;
  const { at, fault, since } = heartbeat;
  if (silence === 1) return { status: 'SILENT', fault: null, since: at + SILENT_AFTER_MS };
  return { status: fault === null ? 'ONLINE' : 'FAULT', fault, since };
}

export function nextHeartbeat(last: Heartbeat | null, fault: string | null, at: number): Heartbeat {
  const was = healthOf(last, at);
  return {
    at,
    fault,
    since: was?.status === (fault === null ? 'ONLINE' : 'FAULT') ? was.since : at,
  };
}
