export type RefusalCode =
  | 'INVALID_BALL'
  | 'INVALID_SHEET'
  | 'BAD_USER_INPUT'
  | 'NOT_FOUND'
  | 'GAME_OVER'
  | 'LANE_BUSY'
  | 'LANE_CLOSED'
  | 'PRACTICE'
  | 'NOTHING_TO_UNDO'
  | 'VERSION_CONFLICT'
  | 'TURN_CONFLICT'
  | 'IDEMPOTENCY_KEY_REUSED'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'LIMIT_EXCEEDED'
  | 'RATE_LIMITED'
  | 'UNAVAILABLE';

export interface RefusalDetails {
  /** With `INVALID_SHEET`: the frame at fault, where known. */
  readonly frame?: number;
  /** With `LANE_BUSY`: the game that is on the lane, unless only a party is. */
  readonly gameId?: string;
  /** With `VERSION_CONFLICT`: the version that is stored. */
  readonly version?: number;
  /** With `BAD_USER_INPUT`, the argument that must be given to settle the matter; with `NOT_FOUND`, the one at fault. */
  readonly argument?: string;
  /** With `TURN_CONFLICT`: the ball that is next instead, if anybody has one. */
  readonly turn?: {
    readonly bowlerId: string;
    readonly frameNumber: number;
    readonly ballNumber: number;
    readonly isFreshRack: boolean;
    readonly pinsLeft: number;
  };
}

/** A request turned down. The code is for programs; the message is for a person at the lane. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly details: RefusalDetails = {},
    options?: { cause: unknown },
  ) {
    super(message, options);
  }
}

/** What `read` gives, or the refusal that it throws. */
export function attempt<T>(read: () => T): T | Refusal {
  try {
    return read();
  } catch (error) {
    return asRefusal(error);
  }
}

/** For a `catch`: lets every error through but a refusal. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}
