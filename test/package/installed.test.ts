import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { blocksOf } from '../docs/markdown';
import { overSocket } from '../support/clients';
import { describeWith } from '../support/optional';
import { spawnServer } from '../support/processes';
import { startGame } from '../support/service';

/** A folder outside the checkout in which the package has been installed. */
const { INSTALLED_PACKAGE: cwd } = process.env;
const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd, encoding: 'utf8' });

describeWith('INSTALLED_PACKAGE', cwd)('the installed package', () => {
  test('serves the API, the pages and the playground', async () => {
    const main = join(cwd!, 'node_modules/.bin/live-lanes');
    const { api, url } = await spawnServer(['--database', ':memory:'], { cwd, main });
    await (await startGame(api, 1)).roll(7);
    expect((await overSocket(url).watch({ lane: 1 }).next()).game.score).toBe(7);

    for (const path of ['/', '/lanes/1', '/lanes/1/score', '/graphql']) {
      const html = await (await fetch(url + path, { headers: { accept: 'text/html' } })).text();
      const assets = html.match(/\/assets\/[\w.]+/g) ?? [];
      expect(
        await Promise.all(assets.map(async (asset) => (await fetch(url + asset)).status)),
      ).toEqual([200, 200]);
    }
  });

  test.each([
    ['import', 'mts', 'mjs'],
    ['require', 'cts', 'cjs'],
  ])('loads by %s, with types', (_how, typed, compiled) => {
    writeFileSync(
      join(cwd!, `use.${typed}`),
      `import { Scorecard, scoreSheet } from 'live-lanes';
      const totals: number[] = scoreSheet([[6, 4], [1, 1]], 'NO_SPARE_BONUS').runningTotals;
      // @ts-expect-error: proves that the types are not "any"
      const wrong: string = Scorecard.start().score;
      console.log(totals, Scorecard.start().roll(10).roll(3).score);`,
    );
    node(require.resolve('typescript/bin/tsc'), '--strict', '--module', 'node16', `use.${typed}`);
    expect(node(`use.${compiled}`)).toBe('[ 10, 12 ] 16\n');
  });

  test('gives typed operations that compile, with the versions that the recipe names', () => {
    writeFileSync(join(cwd!, 'codegen.cjs'), blocksOf('docs/recipes.md', 'cjs')[0]!);
    writeFileSync(
      join(cwd!, 'mine.graphql'),
      `query Mine { lanes { visit { openedAt } game { status } } leagues { schedule { date } } }
      mutation Start($bowlers: [BowlerInput!]) { createGame(bowlers: $bowlers) { isSnapshot } }`,
    );
    const commands = blocksOf('docs/recipes.md', 'sh').find((each) => each.includes('codegen'))!;
    execFileSync('sh', ['-ec', commands], {
      cwd,
      env: { ...process.env, NODE_ENV: '' },
      stdio: 'pipe',
    });
    node(
      require.resolve('typescript/bin/tsc'),
      '--strict',
      '--noEmit',
      '--module',
      'node16',
      'operations.ts',
    );
    expect(readFileSync(join(cwd!, 'operations.ts'), 'utf8')).toMatch(
      /type MineQuery =.*openedAt: string.*date: string/,
    );
  }, 300_000);

  test('exports little, and loads no other package', () => {
    const probe = `JSON.stringify([Object.keys(require('live-lanes')), Object.keys(require.cache).filter((path) => !path.includes('/live-lanes/dist/'))])`;
    const [names, others] = JSON.parse(node('--print', probe));
    expect([names.sort(), others]).toEqual([['Refusal', 'Scorecard', 'scoreSheet'], []]);
  });
});
