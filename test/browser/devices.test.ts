import { runRecipe } from '../docs/recipes';
import { HOUR_MS, moveClock } from '../support/clock';
import * as d from '../support/documents';
import { eventually } from '../support/inbox';
import { bowlAlone, STRIKES } from '../support/people';
import { startGame } from '../support/service';
import { startCentre } from '../support/visits';
import { describeInBrowser } from './browser';

describeInBrowser("the docs' recipes", () => {
  test('a camera with one token scores no warm-up ball, and a doubled strike once', async () => {
    const { api, url, holderOf } = await startCentre();
    const games = [await startGame(api, 1, ['A', 'B']), await startGame(api, 2)];
    await api.send(d.SetPracticeDocument, { lane: 1, isPractice: true });
    const page = await runRecipe(
      url,
      `import { watchDeck } from './camera.js';
      window.ready = Promise.all([1, 2].map((lane) => watchDeck(client, lane))).then((all) => (window.decks = all, 0));`,
      (await holderOf({ role: 'PINSETTER' })).token,
    );
    await page.evaluate('ready.then(() => void (window.warmUp = decks[0]()))');
    await api.send(d.SetPracticeDocument, { lane: 1, isPractice: false });
    expect(await page.evaluate('warmUp([])')).toBe('NOT_SCORED');
    // Until the camera has heard that practice is over, it sends nothing.
    await eventually(async () =>
      expect(await page.evaluate('(window.ball = decks[0]())([])')).toBe('SCORED'),
    );
    expect(await page.evaluate('Promise.all([ball([]), decks[1]()([7])])')).toEqual([
      'NOT_SCORED',
      'SCORED',
    ]);
    const scores = async ({ gameId }) =>
      (await api.send(d.GetGameDocument, { id: gameId }))!.bowlers.map(({ score }) => score);
    expect(await Promise.all(games.map(scores))).toEqual([[10, 0], [9]]);
  });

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
