import { overHttp } from '../support/clients';
import { describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { changesIn } from '../support/history';
import { STAFF_TOKEN, startTestService } from '../support/service';
import { block, newTournament } from '../support/tournaments';

/** Lets a reset's first transaction through, and no other: the store fails when it is asked what is left. */
async function halfReset(database: string) {
  const { api, url, app, stop } = await startTestService({ database, staffToken: STAFF_TOKEN });
  const t = await newTournament(api, 40, [block()]);
  await t.assign(1, 40);
  await t.start();
  await t.enter(Object.fromEntries(Object.keys(t.ids).map((name) => [name, [100]])));
  const { token } = await api.send(d.IssueTokenDocument, { role: 'DESK', label: 'Director' });
  const reset = { tournamentId: t.tournamentId, stage: 1, key: 'once' };
  const { store } = app as unknown as { store: { jobs(): unknown } };
  const jobs = jest.spyOn(store, 'jobs').mockRejectedValue(new Error('The power is off.'));
  expect(await overHttp(url, token).refusal(d.ResetStageDocument, reset)).toBeDefined();
  expect(await gamesCounting(api)).toBeGreaterThan(0);
  jobs.mockRestore();
  return { api, url, token, reset, stop };
}

const gamesCounting = async (api) =>
  (await api.send('{ games(first: 100) { edges { node { tournamentId } } } }')).edges.filter(
    ({ node }) => node.tournamentId,
  ).length;

async function expectWhole(api) {
  const resets = (await changesIn(api)).filter(({ mutation }) => mutation === 'resetStage');
  expect([await gamesCounting(api), resets.map(({ actor }) => actor)]).toEqual([0, ['Director']]);
}

describeOnEachStore('a long change that was cut short', (newDatabase) => {
  test('is finished by its retry', async () => {
    const { api, url, token, reset } = await halfReset(await newDatabase());
    await overHttp(url, token).send(d.ResetStageDocument, reset);
    await expectWhole(api);
  });

  test('is finished by the next start, as one change', async () => {
    const database = await newDatabase();
    await (await halfReset(database)).stop();
    await expectWhole((await startTestService({ database, staffToken: STAFF_TOKEN })).api);
  });
});

test('a start on many pairs is one change, and a retry finishes it', async () => {
  const { api, app } = await startTestService();
  const t = await newTournament(api, 60, [block()]);
  await t.assign(1, 60);
  const start = { tournamentId: t.tournamentId, stage: 1, key: 'once' };
  const { store } = app as unknown as { store: { jobs(): unknown } };
  const jobs = jest.spyOn(store, 'jobs').mockRejectedValue(new Error('The power is off.'));
  expect(await api.refusal(d.StartStageGamesDocument, start)).toBeDefined();
  expect(await gamesCounting(api)).toBe(24);
  jobs.mockRestore();
  await api.send(d.StartStageGamesDocument, start);
  const starts = (await changesIn(api)).filter(({ mutation }) => mutation === 'startStageGames');
  expect([await gamesCounting(api), starts.length]).toEqual([60, 1]);
});
