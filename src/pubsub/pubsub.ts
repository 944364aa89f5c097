/** Carries short wake-ups to every server, this one included. Those to others may be lost. */
export interface PubSub {
  /** Never throws. This server's listeners have heard the message by the time it returns. */
  publish(message: string): void;
  /** Returns the function that unsubscribes. */
  subscribe(listener: Listener): () => void;
  close(): Promise<void>;
}

export interface Listener {
  /** Must not throw. */
  onMessage(message: string): void;
  /** Messages are flowing again after a break, in which some may have been lost. */
  onResume(): void;
}
