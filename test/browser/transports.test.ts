import { addressFor, socketUrl } from '../support/clients';
import { WatchScoresDocument } from '../support/documents';
import { startProxy, weigh } from '../support/proxy';
import { startGame, startTestService } from '../support/service';
import { describeInBrowser, openPage } from './browser';

describeInBrowser('Chromium', () => {
  const query = String(WatchScoresDocument);

  test('reads compressed updates', async () => {
    const { api, url } = await startTestService();
    const { roll } = await startGame(api, 1, ['Zoë 🎳', 'B', 'C', 'D']);
    const proxy = await startProxy(url);
    const page = await openPage(`${proxy.url}/healthz`, undefined, { isOurs: false });
    await page.evaluate(`window.updates = [];
      const socket = new WebSocket('${socketUrl(proxy.url)}', 'graphql-transport-ws');
      socket.onopen = () => socket.send('{"type":"connection_init"}');
      socket.onmessage = ({ data }) => {
        const { type, payload } = JSON.parse(data);
        if (type === 'next') return updates.push(payload.data.scoreUpdated);
        socket.send(JSON.stringify(${JSON.stringify({ id: '1', type: 'subscribe', payload: { query, variables: { lane: 1 } } })}));
      };`);
    await page.waitForFunction('updates[0]');
    for (const index of [1, 2, 3]) {
      let answer;
      const { received, share } = await weigh(proxy, async () => {
        answer = await roll(3);
        return (await page.waitForFunction(`updates[${index}]`)).jsonValue();
      });
      expect(received).toEqual(answer);
      expect(share).toBeLessThan(1 / 5);
    }
  });

  test('follows a lane with EventSource, across a broken link', async () => {
    const { api, url } = await startTestService();
    const { roll } = await startGame(api, 1);
    const proxy = await startProxy(url);
    const page = await openPage(`${proxy.url}/healthz`, undefined, { isOurs: false });
    await page.evaluate(`new EventSource(${JSON.stringify(addressFor(proxy.url, query, { lane: 1 }))})
      .addEventListener('next', ({ data }) => (window.update = JSON.parse(data).data.scoreUpdated))`);
    await roll(7);
    await page.waitForFunction('window.update?.game.score === 7');
    proxy.cutAll();
    await roll(2);
    await page.waitForFunction('update.game.score === 9');
    expect(await page.evaluate('update.isSnapshot')).toBe(true);
  });
});
