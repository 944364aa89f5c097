import type { Caller, Token } from '../app/access/caller';
import type { App } from '../app/app';

export interface Signer {
  /** Tells its key from another, and gives nothing of it away. */
  readonly id: string;
  sign(token: Token): Promise<string>;
  /** Takes the value of an Authorization header. */
  identify(authorization: string): Promise<Caller>;
}

/** For root fields only. Fields below them are shared between subscribers and get no context. */
export interface Context {
  readonly app: App;
  readonly caller: Caller;
  readonly address: string;
  /** A server without tokens has none. */
  readonly signer: Signer | undefined;
}
