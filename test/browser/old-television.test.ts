import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'acorn';
import compat from 'core-js-compat';
import * as d from '../../schema/documents';
import { ROOT } from '../support/files';
import { newLeague } from '../support/leagues';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';
import { describeInBrowser, expectRow, openPage, see } from './browser';

// No Chromium 68 runs here. These hold the display to what is on record of that one.

const asset = (name: string) => readFileSync(join(ROOT, 'dist/web/assets', name), 'utf8');

/** Removes each built-in that core-js's tables would add to Chromium 68, except those that they only mend. */
const WITHOUT_LATER_BUILT_INS = `{
  const owners = { array: Array, string: String, object: Object, promise: Promise, set: Set, map: Map, url: URL };
  const ancient = /^(push|unshift|reduce.*|slice|splice|sort|freeze|isFrozen|pad.*|toJson)$/;
  for (const module of ${JSON.stringify(compat({ targets: { chrome: '68' }, modules: ['core-js/stable'] }).list)}) {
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
      before: WITHOUT_LATER_BUILT_INS,
    });
    await see(display, 'Frame 1, ball 1');
    expect(
      await display.evaluate(
        '[[].at, Object.fromEntries, "".replaceAll, [].toSorted].filter(Boolean).length',
      ),
    ).toBe(0);
    await roll(10);
    await expectRow(display, 0, 'X', 10);
    await api.send(d.StopGameDocument, { gameId });
    await (await newLeague(api, [[150], [150]])).match.start();
    await see(display, 'Lane 2: B1');
  });
});
