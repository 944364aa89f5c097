import * as d from '../support/documents';
import { newLeague } from '../support/leagues';
import { startTestService } from '../support/service';
import { block, startTournament } from '../support/tournaments';

const conflict = (version: number) => ({ code: 'VERSION_CONFLICT', version });

test("only a change to a side's line-up refuses a form that was opened before it", async () => {
  const { api } = await startTestService();
  const { ids, match } = await newLeague(api, [
    [150, 150],
    [150, 150],
  ]);
  const { matchId } = match;
  const save = (version: number, ...names: string[]) =>
    api.refusal(d.SetLineupDocument, {
      matchId,
      teamId: ids.A!,
      version,
      places: names.map((name) => ({ playerId: ids[name] })),
    });
  await match.lineUp('B', ['B2', 'B1']);
  await match.start();
  await api.send(d.RollBallDocument, { lane: 1, pins: 3 });
  await match.enter('B', [[100]]);
  expect(await save(1, 'A2', 'A1')).toBeUndefined();
  expect(await save(1, 'A1', 'A2')).toMatchObject(conflict(2));
  await api.send(d.ResetMatchDocument, { matchId });
  expect(await save(2, 'A2', 'A1')).toMatchObject(conflict(3));
  expect((await match.side('A')).lineupVersion).toBe(3);
});

test('an entry and the settings each have a version that nothing else raises', async () => {
  const t = await startTournament([[150], [150]], [block()]);
  const entry = (average: number) => ({ members: [{ name: 'E1', average }] });
  await t.withdraw('E2');
  await t.assign(1, 2);
  await t.enter({ E1: [100] });
  expect(await t.tries.update({ name: 'Mine', version: 1 })).toBeUndefined();
  expect(await t.tries.save('E1', { entry: entry(160), version: 1 })).toBeUndefined();
  expect(await t.tries.update({ name: 'Yours', version: 1 })).toMatchObject(conflict(2));
  expect(await t.tries.save('E1', { entry: entry(170), version: 1 })).toMatchObject(conflict(2));
  expect(await t.tries.save('E1', { entry: entry(160), version: 2 })).toBeUndefined();
  expect([await t.read(), ...(await t.entries())]).toMatchObject([
    { name: 'Mine', settingsVersion: 2 },
    { version: 2, members: [{ average: 160 }] },
    { version: 2 },
  ]);
});
