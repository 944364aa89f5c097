import { runRecipe } from '../docs/recipes';
import { HOUR_MS, moveClock } from '../support/clock';
import * as d from '../support/documents';
import { bowlAlone, STRIKES } from '../support/people';
import { startGame } from '../support/service';
import { startCentre } from '../support/visits';
import { describeInBrowser } from './browser';

describeInBrowser("the docs' recipes", () => {
  test('a bot announces each 300 once, though it was away', async () => {
    const { api, url, holderOf } = await startCentre();
    const corrected = await bowlAlone(api, { name: 'Corrected' }, [...STRIKES(11), 9]);
    const page = await runRecipe(
      url,
      `import { announcePerfectGames } from './bot.js';
      const [memory, names] = [{ since: Date.now(), announced: [] }, []];
      window.run = () => announcePerfectGames(client, memory, (name) => names.push(name)).then(() => names);`,
      (await holderOf({ role: 'VIEWER' })).token,
    );
    await bowlAlone(api, { name: 'First' }, STRIKES(12));
    await bowlAlone(api, { name: 'No-tap', strikeAt: 9 }, STRIKES(12));
    expect(await page.evaluate('run()')).toEqual(['First']);
    moveClock(5 * HOUR_MS);
    await api.send(d.CorrectFrameDocument, {
      ...corrected,
      frame: 10,
      balls: STRIKES(3).map((pins) => ({ pins })),
    });
    moveClock(5 * HOUR_MS);
    await Promise.all(Array.from({ length: 101 }, () => startGame(api)));
    for (let runs = 0; runs < 2; runs++)
      expect(await page.evaluate('run()')).toEqual(['First', 'Corrected']);
  });
});
