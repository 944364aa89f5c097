import type { Feed, Versioned } from '../../src/app/live/feed';
import { Inbox } from './inbox';

/** Reads a feed as a subscriber who always keeps up. */
export function read<T extends Versioned>(feed: Feed<T>) {
  const inbox = new Inbox<T>();
  const wake = () => {
    for (let item = feed.take(); item; item = feed.take()) inbox.put(item);
  };
  feed.readWith({ isBehind: () => false, wake, end: (why) => inbox.fail(why) });
  return inbox;
}
