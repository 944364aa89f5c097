import { writeFileSync } from 'node:fs';
import { readLine } from '../../src/bridge/lines';
import * as d from '../support/documents';
import { releasedFile, scratchPath } from '../support/files';
import { eventually } from '../support/inbox';
import { postPicture, startKit } from '../support/kit';
import { runCli, spawnCli } from '../support/processes';
import { startProxy } from '../support/proxy';
import { laneAt, sheetOn } from '../support/readings';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';

async function startCentre() {
  const { api, url } = await startTestService({ staffToken: STAFF_TOKEN, lanes: 12 });
  for (const lane of [7, 8]) await startGame(api, lane);
  const { token } = await api.send(d.IssueTokenDocument, {
    role: 'PINSETTER',
    label: 'B',
    lane: 7,
  });
  return { api, url, env: { LIVE_LANES_TOKEN: token }, queue: ['--queue', scratchPath('queue')] };
}

test.each([
  ['7:', { lane: 7, standing: [], foul: false }],
  ['\ufeff 07 : 10\t7 ', { lane: 7, standing: [7, 10], foul: false }],
  ['８：７-１０ FOUL', { lane: 8, standing: [7, 10], foul: true }],
  ['8: 1,2,4 foul 10mph', { lane: 8, standing: [1, 2, 4], foul: true, speedKmh: 16.09344 }],
  ['8: 1, 2; 27.5 km/h', { lane: 8, standing: [1, 2], foul: false, speedKmh: 27.5 }],
])('the line %j is read', (line, seen) => expect(readLine(line)).toEqual(seen));

test.each([
  ['7 10', 'a colon'],
  ['7: 11', 'no 11'],
  ['7: 17.2', 'not a pin'],
  ['7: 9,5mph', 'decimal'],
  ['0: 1', 'from 1 to 999'],
])('the line %j is refused', (line, words) => expect(() => readLine(line)).toThrow(words));

test('lines are scored, bad and refused ones are passed over, and the end of input ends it', async () => {
  const { api, url, env, queue } = await startCentre();
  const input = 'what\x1b[2J\r\n9: 1\r\n\r\n7: 7 10 17.2mph\r\n7: 7\r\n8:';
  const { code, stderr } = await runCli(
    ['bridge', 'lines', '--server', url, '--lanes', '7-8', ...queue],
    { env, input },
  );
  expect([code, await sheetOn(api, 7), await sheetOn(api, 8)]).toEqual([0, ['(8)'], ['X']]);
  expect(stderr).toContain('Passed over "what\\u{1b}[2J"');
  expect(stderr).toMatch(/Lane 9, 1 standing: refused, and dropped\. .*lanes 7 and 8/);
  expect((await laneAt(api, 8)).equipment.status).toBe('ONLINE');
});

test('a refused token loses no reading', async () => {
  const { api, url, env, queue } = await startCentre();
  const command = ['bridge', 'lines', '--server', `${url}/graphql`, ...queue];
  const refused = await runCli(command, { env: { LIVE_LANES_TOKEN: 'wrong' }, input: '7:' });
  expect([refused.code, refused.stderr]).toEqual([1, expect.stringContaining('refused the token')]);
  expect([(await runCli(command, { env })).code, await sheetOn(api, 7)]).toEqual([0, ['X']]);
  expect((await laneAt(api, 7)).equipment).toBeNull();
});

test('a picture that was answered survives kill -9, and a queue takes one bridge', async () => {
  const { api, url, env, queue } = await startCentre();
  const [proxy, kit] = [await startProxy(url), await startKit(Date.now)];
  const command = [
    'bridge',
    'openlanelink',
    '--server',
    proxy.url,
    '--gateway',
    kit.url,
    '--listen',
    '0',
    '--lanes',
    '7,8',
    ...queue,
  ];
  proxy.refuseNewLinks(true);
  const first = spawnCli(command, { env });
  const [camera] = /http\S+\d/.exec(
    await first.errors.until((line) => line.includes('cameras at')),
  )!;
  expect((await runCli(command, { env })).stderr).toContain('each bridge needs its own');
  for (const lane of [7, 8]) expect(await postPicture(camera, lane, [lane])).toBe(200);
  await first.kill('SIGKILL');
  proxy.refuseNewLinks(false);
  const second = spawnCli(command, { env });
  await eventually(async () =>
    expect([await sheetOn(api, 7), await sheetOn(api, 8)]).toEqual([['9'], ['9']]),
  );
  expect((await second.kill('SIGTERM')).code).toBe(0);
});

test('a bad option, or a queue that is some other file, gets one line', async () => {
  const notes = scratchPath('notes.txt');
  writeFileSync(notes, 'These are not readings, and must stay as they are.');
  const lines = ['lines', '--server', 'http://127.0.0.1:9'];
  const cases = [
    [['lines'], '--server'],
    [['lines', '--server', 'lanes.local'], 'begins with http://'],
    [[...lines, '--lanes', '8-7'], 'such as 1-12'],
    [[...lines, '--control'], 'unknown option'],
    [[...lines, '--queue', notes], 'not a database'],
    [[...lines, '--queue', releasedFile(3)], "not a bridge's queue"],
    [['openlanelink', ...lines.slice(1)], '--lanes 7,8'],
    [['openlanelink', ...lines.slice(1), '--beam-spacing', '300'], 'metres'],
  ] as const;
  for (const [args, words] of cases) {
    const { code, stderr } = await runCli(['bridge', ...args]);
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(words)]]);
  }
});
