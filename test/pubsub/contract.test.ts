import { InProcessPubSub } from '../../src/pubsub/in-process';
import { PostgresPubSub } from '../../src/pubsub/postgres';
import type { PubSub } from '../../src/pubsub/pubsub';
import { onCleanup } from '../support/cleanup';
import { describeWithPostgres, newPostgresDatabase } from '../support/databases';
import { Inbox, range } from '../support/inbox';
import { startProxy } from '../support/proxy';

function listenTo(pubSub: PubSub) {
  const [messages, resumes] = [new Inbox<string>(), new Inbox<true>()];
  const unsubscribe = pubSub.subscribe({
    onMessage: (message) => messages.put(message),
    onResume: () => resumes.put(true),
  });
  onCleanup(() => pubSub.close());
  return { messages, resumes, unsubscribe };
}

/** `connect` gives the pub/subs of two servers, which may be one and the same. */
function theContract(connect: () => Promise<[PubSub, PubSub]>) {
  test('every listener hears every message once, in order', async () => {
    const [here, there] = await connect();
    const [near, far] = [listenTo(here), listenTo(there)];
    const sent = range(1, 2000).map((number) => `message ${number} 'é"`);
    for (const message of sent) here.publish(message);
    expect(near.messages.all).toEqual(sent);

    await far.messages.until((message) => message === sent.at(-1));
    there.publish('reply');
    await near.messages.until((message) => message === 'reply');
    expect(near.messages.all).toEqual([...sent, 'reply']);
    expect(far.messages.all).toEqual([...sent, 'reply']);
  });

  test('a listener that has unsubscribed hears nothing', async () => {
    const [here, there] = await connect();
    const [gone, staying] = [listenTo(there), listenTo(there), listenTo(here)];
    gone.unsubscribe();
    here.publish('hello');
    expect([await staying.messages.next(), gone.messages.all]).toEqual(['hello', []]);
  });

  test('publishing after closing does nothing', async () => {
    const [here, there] = await connect();
    const [near] = [listenTo(here), listenTo(there)];
    await here.close();
    here.publish('late');
    expect(near.messages.all).toEqual([]);
  });
}

describe('the in-process pub/sub', () => {
  theContract(async () => {
    const pubSub = new InProcessPubSub();
    return [pubSub, pubSub];
  });
});

describeWithPostgres('the PostgreSQL pub/sub', () => {
  async function connected(url: string, onBreak = () => {}) {
    const pubSub = new PostgresPubSub({ connectionString: url }, onBreak);
    await listenTo(pubSub).resumes.next();
    return pubSub;
  }

  theContract(async () => {
    const url = await newPostgresDatabase();
    return Promise.all([connected(url), connected(url)]);
  });

  test.each(['stall', 'cutAll'] as const)(
    'listens again, and says so, after a %s',
    async (fault) => {
      const url = await newPostgresDatabase();
      const proxy = await startProxy(url);
      const onBreak = jest.fn();
      const [here, there] = [await connected(url), await connected(proxy.url, onBreak)];
      const { messages, resumes } = listenTo(there);
      proxy[fault]();
      await resumes.next();
      here.publish('back');
      expect(await messages.next()).toBe('back');
      expect(onBreak).toHaveBeenCalledTimes(1);
    },
  );
});
