/** All that the bridge's rules know of time, so that tests can drive it. */
export interface Clock {
  /** Never jumps, unlike the wall clock of a computer that gets its time from the network. */
  now(): number;
  wall(): number;
  /** Returns the function that cancels it. */
  after(ms: number, action: () => void): () => void;
}

export const SYSTEM_CLOCK: Clock = {
  now: () => performance.now(),
  wall: () => Date.now(),
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};

/** What each part of a bridge is given. */
export interface Surroundings {
  readonly clock: Clock;
  /** Takes one line. */
  readonly log: (line: string) => void;
  /** Aborts when the bridge stops. */
  readonly stopping: AbortSignal;
}

export function every({ clock, stopping }: Surroundings, ms: number, action: () => void): void {
  const again = (): unknown =>
    clock.after(ms, () => {
      if (stopping.aborted) return;
      again();
      action();
    });
  again();
}

/** Returns a function that logs a state each time that it changes, rather than each time that it is seen. */
export function onceEach(log: Surroundings['log']): (line: string | undefined) => void {
  let last: string | undefined;
  return (line) => {
    if (line !== undefined && line !== last) log(line);
    last = line;
  };
}
