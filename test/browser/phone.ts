import * as d from '../support/documents';
import { eventually } from '../support/inbox';
import { startProxy } from '../support/proxy';
import { startGame, startTestService } from '../support/service';
import { openPage, PHONE, see } from './browser';

/** A phone on lane 7, behind a link whose sockets can be cut while pages still load. */
export async function startPhone(names = ['Ann', 'Bo'], ...balls: number[]) {
  const { api, url } = await startTestService();
  const game = await startGame(api, 7, names);
  for (const pins of balls) await game.roll(pins);
  const proxy = await startProxy(url);
  const phone = await openPage(`${proxy.url}/lanes/7/score`, PHONE);
  await phone.locator('.turn').waitFor();
  const stored = async () => (await api.send(d.GetLaneDocument, { number: 7 })).game!;
  const expectStored = (...notations: string[]) =>
    eventually(async () =>
      expect((await stored()).bowlers.map(({ scorecard }) => scorecard.notation)).toEqual(
        notations,
      ),
    );
  const goOffline = async () => {
    proxy.refuse(/^upgrade: websocket/im);
    proxy.cutAll();
    await see(phone, 'Connection lost');
  };
  return {
    api,
    ...game,
    phone,
    proxy,
    stored,
    expectStored,
    goOffline,
    goOnline: () => proxy.refuse(undefined),
  };
}
