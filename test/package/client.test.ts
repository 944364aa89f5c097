import { execFile, execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import WebSocket from 'ws';
import { describeInBrowser, openPage } from '../browser/browser';
import { ROOT } from '../support/files';
import { sheetOn } from '../support/readings';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';

/** Outside the checkout, with only the package installed. */
const cwd = mkdtempSync(join(tmpdir(), 'live-lanes-app-'));
afterAll(() => rmSync(cwd, { recursive: true }));
beforeAll(() => {
  const tarball = execFileSync('npm', ['run', '--silent', 'pack:client'], {
    encoding: 'utf8',
  }).trim();
  execFileSync('npm', ['install', '--offline', '--prefix', cwd, join(ROOT, tarball)]);
  rmSync(join(ROOT, tarball));
}, 120_000);

/** Uses every part, and is as good TypeScript as it is JavaScript. `options` is given to it. */
const USE = `
  const client = connect(options);
  await client.request('mutation ($key: String) { rollBall(lane: 7, pins: 7, idempotencyKey: $key) { isSnapshot } }');
  const code = await client.request('mutation { rollBall(lane: 7, pins: 7) { isSnapshot } }').catch((error) => error instanceof Refusal && error.code);
  const scorer = client.scorer(7);
  await scorer.roll({ pins: 3 });
  await scorer.roll({ standing: [7, 10] });
  const score = await new Promise((resolve) => scorer.subscribe(({ game, waiting }) => void (waiting.length === 0 && resolve(game?.score))));
  const live = await new Promise((resolve) => client.subscribe('subscription { laneUpdated(number: 7) { number } }', {}, resolve));
  client.close();
  const card = Scorecard.fromJSON(JSON.parse(JSON.stringify(scoreSheet('9 (7)2 F5', 'NO_SPARE_BONUS', { strikeAt: 9 }))));
  return JSON.stringify([code, score, live, card.notation, card.roll(9).score]);`;
const NAMES = '{ connect, Refusal, Scorecard, scoreSheet }';

async function expectUsable(run: (options: object, url: string) => Promise<unknown>) {
  const { api, url } = await startTestService({ staffToken: STAFF_TOKEN });
  await startGame(api, 7);
  const printed = await run({ url: `${url}/graphql`, token: STAFF_TOKEN }, url);
  expect([JSON.parse(String(printed)), await sheetOn(api, 7)]).toEqual([
    ['INVALID_BALL', 26, { laneUpdated: { number: 7 } }, 'X (7)2 F5', 43],
    ['7/ (8)'],
  ]);
}

function bundle(contents: string) {
  const options = {
    bundle: true,
    minify: true,
    write: false,
    platform: 'neutral',
    format: 'iife',
  } as const;
  return buildSync({ stdin: { contents, resolveDir: cwd }, ...options }).outputFiles![0]!.text;
}
const asGlobal = () =>
  bundle(
    `import ${NAMES} from 'live-lanes-client'; globalThis.use = async (options) => { ${USE} };`,
  );

test.each([
  ['import', 'm'],
  ['require', 'c'],
])('runs in Node by %s, with types that compile under strict', (_how, letter) =>
  expectUsable(async (options) => {
    writeFileSync(
      join(cwd, `use.${letter}ts`),
      `import ${NAMES} from 'live-lanes-client';
      // @ts-expect-error: proves that the types are not "any"
      const wrong: string = Scorecard.start().score;
      const options = ${JSON.stringify(options)};
      (async () => { ${USE} })().then(console.log);`,
    );
    execFileSync(
      process.execPath,
      [require.resolve('typescript/bin/tsc'), '--strict', '--module', 'node16', `use.${letter}ts`],
      { cwd, stdio: 'inherit' },
    );
    writeFileSync(
      join(cwd, 'socket.cjs'),
      `globalThis.WebSocket = require(${JSON.stringify(require.resolve('ws'))});`,
    );
    return (
      await promisify(execFile)(
        process.execPath,
        ['--require', './socket.cjs', `use.${letter}js`],
        { cwd },
      )
    ).stdout;
  }),
);

test('runs with only what React Native has', () =>
  expectUsable((options) => {
    const kept = new Map();
    const storage = {
      getItem: async (key) => kept.get(key) ?? null,
      setItem: async (key, value) => kept.set(key, value),
    };
    const globals = {
      setTimeout,
      clearTimeout,
      queueMicrotask,
      AbortController,
      WebSocket,
      options: { ...options, storage },
    };
    return runInNewContext(
      `delete Array.prototype.toSorted; delete globalThis.Intl; ${asGlobal()} use(options);`,
      globals,
    );
  }));

describeInBrowser('in a browser', () => {
  test('runs without what plain HTTP lacks', () =>
    expectUsable(async (options, url) => {
      const before = 'delete Crypto.prototype.randomUUID; delete Crypto.prototype.subtle;';
      const page = await openPage(`${url}/healthz`, undefined, { isOurs: false, before });
      return page.evaluate(
        `${asGlobal()} use({ ...${JSON.stringify(options)}, storage: localStorage });`,
      );
    }));
});

test('is at most 30 KB gzipped, depends on nothing, and has the schema', () => {
  const whole = bundle("import * as all from 'live-lanes-client'; globalThis.all = all;");
  expect(gzipSync(whole).length).toBeLessThanOrEqual(30_000);
  const read = (name: string) =>
    readFileSync(join(cwd, 'node_modules/live-lanes-client', name), 'utf8');
  expect([JSON.parse(read('package.json')).dependencies, read('schema.graphql')]).toEqual([
    undefined,
    readFileSync(join(ROOT, 'schema/schema.graphql'), 'utf8'),
  ]);
});
