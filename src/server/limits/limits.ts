export const MB = 1024 * 1024;

export const MAX_DOCUMENT_TOKENS = 2000;
export const MAX_JSON_DEPTH = 100;
export const MAX_COST = 1_000_000;
/** The cost that counts as one operation against the rate limit. A roll that selects every scorecard is less. */
export const COST_PER_OPERATION = 15_000;
export const MAX_ANSWER_BYTES = 8 * MB;
export const MAX_OPERATIONS_ON_SOCKET = 200;
/** The memory that one caller's open operations may hold, besides an allowance for each subscription. */
export const MAX_HELD_BYTES = 32 * MB;
/** The bytes of large answers that one caller may leave unread before it gets no more. */
export const MAX_UNREAD_BYTES = 64 * MB;
