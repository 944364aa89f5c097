/** For a request body and a WebSocket message alike. Clients must know it, as a larger message closes its socket. */
export const MAX_MESSAGE_BYTES = 100 * 1024;
