import { overSocket, statusOf } from '../support/clients';
import { describeOnEachStore, tamperWith } from '../support/databases';
import { GetGameDocument, RollBallDocument } from '../support/documents';
import { startGame, startTestService } from '../support/service';

describeOnEachStore('a running server', (newDatabase) => {
  test.each([
    ['a newer format', 'insert into live_lanes_migrations values (99)', 'format 99'],
    [
      'an event that it does not know',
      `insert into events (game_id, version, at, change, lane_number, lane_version)
        select id, 2, 5, '{"kind":"FROM_THE_FUTURE"}', 1, 2 from games;
      update games set version = 2, changed_at = 5; update lanes set version = 2`,
      'FROM_THE_FUTURE',
    ],
  ])('that finds %s refuses everything, and says why', async (_what, statements, why) => {
    const database = await newDatabase();
    const { api, url, logged } = await startTestService({ database });
    const { gameId } = await startGame(api, 1);
    const display = overSocket(url);
    await display.watch({ lane: 1 }).next();

    await tamperWith(database, statements);
    const refusal = {
      code: 'UNAVAILABLE',
      message: 'This server is older than its database. Try again on an upgraded one.',
    };
    expect(await api.refusal(RollBallDocument, { gameId, pins: 1 })).toEqual(refusal);
    expect(await api.refusal(GetGameDocument, { id: gameId })).toEqual(refusal);
    expect([await statusOf(`${url}/readyz`), await display.closes.next()]).toEqual([503, 1013]);
    expect(logged.filter(({ level }) => level >= 50)).toMatchObject([
      {
        msg: 'the database is from a newer release; upgrade this server',
        why: expect.stringContaining(why),
      },
    ]);
  });
});
