import { onCleanup } from '../support/cleanup';
import { overHttp, post, TRANSPORTS } from '../support/clients';
import { describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { range } from '../support/inbox';
import { newLeague } from '../support/leagues';
import { metric } from '../support/metrics';
import { startProxy } from '../support/proxy';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';

const reused = (url: string) => metric(url, 'kept_answers_total');

/** Reads until an answer is kept and reused, and checks that the very first read was as good. */
async function readKept<T>(url: string, read: () => Promise<T>) {
  const first = await read();
  await read();
  const before = await reused(url);
  expect([await read(), await reused(url)]).toEqual([first, before + 1]);
  return first;
}

describeOnEachStore('a kept answer', (newDatabase) => {
  /** `here` gets no wake-ups and makes no sweep, so only asking the database can show it what `there` has just done. */
  async function startPair() {
    const database = await newDatabase();
    const there = await startTestService({ database, sweepIntervalMs: 3_600_000 });
    if (!database.startsWith('postgres')) return { here: there, there };
    const proxy = await startProxy(database);
    const here = await startTestService({ database: proxy.url, sweepIntervalMs: 3_600_000 });
    expect(proxy.stall(/live-lanes listener/)).toBe(1);
    onCleanup(proxy.cutAll);
    return { here, there };
  }

  test.each(TRANSPORTS)(
    'over %s follows a ball, a correction, an undo and an erasure made elsewhere',
    async (_name, connect) => {
      const { here, there } = await startPair();
      const { gameId, bowlerId, roll } = await startGame(there.api, 1, ['Zoë']);
      const client = connect(here.url);
      const fields = '{ score bowlers { name } history { summary } }';
      const expectBoth = async (score: number, name: string) => {
        const game = await readKept(here.url, () =>
          client.send(`{ game(id: "${gameId}") ${fields} }`),
        );
        const lane = await readKept(here.url, () =>
          client.send(`{ lane(number: 1) { game ${fields} } }`),
        );
        expect(lane.game).toEqual(game);
        expect(game).toMatchObject({ score, bowlers: [{ name }] });
        return JSON.stringify(game);
      };

      await expectBoth(0, 'Zoë');
      await roll(7);
      await expectBoth(7, 'Zoë');
      await there.api.send(d.CorrectFrameDocument, {
        gameId,
        bowlerId,
        frame: 1,
        balls: [{ pins: 8 }],
      });
      await expectBoth(8, 'Zoë');
      await there.api.send(d.UndoDocument, { gameId });
      await expectBoth(7, 'Zoë');
      await there.api.send(d.EraseBowlerDocument, { gameId, bowlerId });
      expect(await expectBoth(7, 'Erased')).not.toContain('Zoë');
    },
  );

  test("of a league follows its scores and its players' names", async () => {
    const { here, there } = await startPair();
    const { leagueId: id, ids, match } = await newLeague(there.api, [[150], [150]], { games: 1 });
    const read = async () =>
      JSON.stringify(
        await readKept(here.url, () =>
          here.api.send(
            `{ league(id: "${id}") { standings { pins } members { player { name } } } }`,
          ),
        ),
      );
    expect(await read()).toContain('"A1"');
    await match.enter('A', [[201]]);
    await match.enter('B', [[99]]);
    expect(await read()).toContain('"pins":201');
    await there.api.send(d.RenamePlayerDocument, { playerId: ids.A1!, name: 'Zoë' });
    expect(await read()).toContain('Zoë');
    await there.api.send(d.ErasePlayerDocument, { playerId: ids.A1! });
    expect(await read()).not.toContain('Zoë');
  });

  test('is never older than the last change answered, in a crowd of readers', async () => {
    const { here, there } = await startPair();
    const { gameId, roll } = await startGame(there.api, 1, [...'ABCD']);
    let answered = 1;
    const reading = range(1, 12).map(async () => {
      for (let known = 0; known < 40;) {
        known = answered;
        expect(
          (await here.api.send(`{ game(id: "${gameId}") { version } }`)).version,
        ).toBeGreaterThanOrEqual(known);
      }
    });
    while (answered < 40) answered = (await roll(1)).game.version;
    await Promise.all(reading);
    expect(await reused(here.url)).toBeGreaterThan(0);
  });
});

describe('on a private server', () => {
  async function startPrivate() {
    const { api, url } = await startTestService({ staffToken: STAFF_TOKEN, private: true });
    const viewer = await api.send(d.IssueTokenDocument, { role: 'VIEWER', label: 'screen' });
    return { api, url, viewer };
  }

  test('a kept answer reaches nobody without a good token, nor from another site', async () => {
    const { api, url, viewer } = await startPrivate();
    await startGame(api, 1);
    const query = '{ lane(number: 1) { game { id } } }';
    for (let asked = 0; asked < 3; asked++) await overHttp(url, viewer.token).send(query);
    await api.send(d.RevokeTokenDocument, { id: viewer.id });
    for (const token of [undefined, 'wrong', viewer.token]) {
      expect(await overHttp(url, token).attempt(query)).toEqual({
        errors: [{ message: expect.any(String), extensions: { code: 'UNAUTHENTICATED' } }],
      });
    }
    const headers = { authorization: `Bearer ${STAFF_TOKEN}`, origin: 'https://other.example' };
    expect((await post(url, { query }, headers)).status).toBe(403);
  });

  test.each(['', 'lane(number: 1) { id }'])(
    'what depends on who asks is never shared, beside "%s"',
    async (beside) => {
      const { api, url, viewer } = await startPrivate();
      const [caller, tokens] = [`{ caller { isStaff } ${beside} }`, `{ tokens { id } ${beside} }`];
      for (let asked = 0; asked < 5; asked++) {
        expect([await api.send(caller), await api.send(tokens)]).toEqual([
          { isStaff: true },
          [{ id: viewer.id }],
        ]);
        expect(await overHttp(url, viewer.token).send(caller)).toEqual({ isStaff: false });
        expect(await overHttp(url, viewer.token).refusal(tokens)).toMatchObject({
          code: 'FORBIDDEN',
        });
      }
    },
  );
});
