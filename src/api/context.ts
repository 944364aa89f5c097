import type { Caller, Grant } from '../center/caller';
import type { Center } from '../center/center';

export interface SignedToken {
  readonly token: string;
  readonly expiresAt: Date;
}

/** For root fields only. Fields below them are shared between subscribers and get no context. */
export interface Context {
  readonly center: Center;
  readonly caller: Caller;
  readonly signToken: (grant: Grant, validForSeconds: number) => Promise<SignedToken>;
}
