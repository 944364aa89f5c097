/** For a request body and a WebSocket message alike. */
export const MAX_MESSAGE_BYTES = 100 * 1024;

export const MAX_DOCUMENT_TOKENS = 2000;

export const MAX_COST = 750_000;

/** The cost that counts as one operation against the rate limit. A roll with a full sheet is less. */
export const COST_PER_OPERATION = 15_000;

export const MAX_OPERATIONS_ON_SOCKET = 200;
