/** Each is named after its flag. */
export interface ServerSettings {
  readonly host: string;
  readonly port: number;
  /** Without one the server is open: anyone who can reach it may do anything. */
  readonly staffToken: string | undefined;
  /** Reads need a token too. */
  readonly private: boolean;
  /** Besides the server's own and loopback origins. `*` allows any. */
  readonly allowOrigin: readonly string[];
  /** Operations a second for each token, or else each address. 0 is no limit. */
  readonly rateLimit: number;
  /** How many sockets and subscriptions each token, or else each address, may have open. 0 is no limit. */
  readonly socketLimit: number;
  readonly subscriptionLimit: number;
  /** Believe the X-Forwarded-For and X-Forwarded-Host that the nearest proxy added. */
  readonly trustProxy: boolean;
  /** How long a socket may stay silent, or backed up, before it is dropped. */
  readonly socketPatienceMs: number;
}

export const GRAPHQL_PATH = '/graphql';
