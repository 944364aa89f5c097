import type { Listener, PubSub } from './pubsub';

export class InProcessPubSub implements PubSub {
  protected readonly listeners = new Set<Listener>();

  publish(message: string): void {
    for (const listener of this.listeners) listener.onMessage(message);
  }

  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  close(): Promise<void> {
    this.listeners.clear();
    return Promise.resolve();
  }
}
