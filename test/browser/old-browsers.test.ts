import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parse } from 'acorn';
import compat from 'core-js-compat';
import * as d from '../support/documents';
import { ROOT } from '../support/files';
import { eventually } from '../support/inbox';
import { newLeague } from '../support/leagues';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';
import { describeInBrowser, expectRow, field, openPage, PHONE, see, submit, tap } from './browser';

// Neither Chromium 68 nor iOS 15 runs here. These hold the pages to what is on record of them.

const asset = (name: string) => readFileSync(join(ROOT, 'dist/web/assets', name), 'utf8');

/** Removes each built-in that core-js's tables would add to a browser, except those that they only mend. */
const withoutBuiltInsAfter = (targets) => `{
  const owners = { array: Array, string: String, object: Object, promise: Promise, set: Set, map: Map, url: URL };
  const ancient = /^(push|unshift|reduce.*|slice|splice|sort|freeze|isFrozen|pad.*|toJson|replace|includes)$/;
  for (const module of ${JSON.stringify(compat({ targets, modules: ['core-js/stable'] }).list)}) {
    const parts = module.replace(/.v2$|-alternative$/, '').split('.').slice(1).map((part) => part.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
    const name = parts.pop();
    const owner = owners[parts[0]];
    if (owner && !ancient.test(name) && name !== 'constructor') delete owner[name], delete owner.prototype[name];
  }
  for (const name of ['queueMicrotask', 'structuredClone', 'WeakRef', 'FinalizationRegistry', 'AggregateError']) delete window[name];
  for (const name of ['replaceChildren', 'moveBefore', 'toggleAttribute']) delete Element.prototype[name];
}`;

test("the display's script has no syntax from after Chromium 68", () => {
  // Which had all of 2019's.
  expect(parse(asset('display.js'), { ecmaVersion: 2019 }).body).not.toEqual([]);
});

const SCRIPTS = readdirSync(join(ROOT, 'dist/web/assets')).filter((name) => name.endsWith('.js'));

test.each(SCRIPTS)('%s can be parsed by Safari on iOS 15', (name) => {
  const lookbehinds: string[] = [];
  parse(asset(name), {
    // That leaves out classes' static blocks, and patterns' later flags.
    ecmaVersion: 2021,
    sourceType: name === 'workbook.js' ? 'module' : 'script',
    onToken: ({ value }: { value? }) =>
      /\(\?<[=!]/.test(value?.pattern ?? value) && lookbehinds.push(value.pattern ?? value),
  });
  expect(lookbehinds).toEqual([]);
});

test("the display's script and styles are under 80 KB compressed", () => {
  const sizes = ['display.js', 'display.css'].map((name) => gzipSync(asset(name)).length);
  expect(sizes[0]! + sizes[1]!).toBeLessThan(80_000);
});

test("the display's styles use nothing from after Chromium 68", () => {
  const css = asset('display.css');
  const later =
    /\b(min|max|clamp)\(|:(has|is|where)\(|[{;](inset|aspect-ratio):|anywhere|@(layer|container)|\d[dsl]v[hw]|display:flex[^}]*gap:/g;
  expect([css.includes('.celebration'), css.match(later)]).toEqual([true, null]);
});

describeInBrowser('without the built-ins that came after Chromium 68', () => {
  test('the display shows open play and a match', async () => {
    const { api, url } = await startTestService({ staffToken: STAFF_TOKEN });
    const { gameId, roll } = await startGame(api, 1);
    const display = await openPage(`${url}/lanes/1#token=${STAFF_TOKEN}`, undefined, {
      before: withoutBuiltInsAfter({ chrome: '68' }),
    });
    await see(display, 'Frame 1, ball 1');
    expect(
      await display.evaluate(
        '[[].findLast, Object.fromEntries, "".replaceAll, [].toSorted].filter(Boolean).length',
      ),
    ).toBe(0);
    await roll(10);
    await expectRow(display, 0, 'X', 10);
    await api.send(d.StopGameDocument, { gameId });
    await (await newLeague(api, [[150], [150]])).match.start();
    await see(display, 'Lane 2: B1');
  });
});

describeInBrowser('without the built-ins, dialogs and submitters that came after iOS 15.0', () => {
  test('a phone scores, corrects and skips, and reads a game, a player and a league', async () => {
    const { api, url } = await startTestService();
    const { leagueId, ids, match } = await newLeague(api, [[150], [150]]);
    for (const team of ['A', 'B']) await match.enter(team, [[100, 110, 120]]);
    const { gameId } = await startGame(api, 7, ['A', 'B']);
    const before = `${withoutBuiltInsAfter({ ios: '15.0' })}
      for (const name of ['showModal', 'show', 'close', 'open']) delete HTMLDialogElement.prototype[name];
      delete SubmitEvent.prototype.submitter; delete window.SubmitEvent;`;
    const phone = await openPage(`${url}/lanes/7/score`, PHONE, { before });
    await tap(phone, '7', '2', /Correct frame 1 for A/);
    await tap(phone.getByRole('dialog'), 'Strike');
    await submit(phone, 'Save');
    await tap(phone, 'Edit B');
    await field(phone, 'Name').fill('Bo');
    await submit(phone, 'Skip');
    await eventually(async () =>
      expect((await api.send(d.GetGameDocument, { id: gameId }))!.bowlers).toMatchObject([
        { score: 10 },
        { name: 'Bo', status: 'SKIPPED' },
      ]),
    );
    const pages = {
      '': 'Lane 7',
      desk: 'Players',
      me: 'no pass',
      [`games/${gameId}`]: 'Skipped',
      [`players/${ids.A1}`]: '110',
      [`matches/${match.matchId}`]: 'Final',
      [`leagues/${leagueId}`]: 'Rosters',
      leagues: 'New league',
    };
    for (const [path, text] of Object.entries(pages)) {
      await phone.goto(`${url}/${path}`);
      await see(phone, text);
    }
  });
});
