import type { GameEvent } from '../game/event';

/** What the app tells of its work, for logs and metrics. None of these may throw. */
export interface Observer {
  committed(event: GameEvent, seconds: number): void;
  /** From the change being made until this server begins to send it to its subscribers. */
  offered(seconds: number): void;
  updatesSkipped(count: number): void;
  subscribersChanged(by: 1 | -1): void;
  /** Events that this server had read are no longer stored. */
  logWentBack(): void;
  /** Reading what is new has failed. It will be tried again. */
  catchUpFailed(error: unknown): void;
}
