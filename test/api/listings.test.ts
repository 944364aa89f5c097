import { describeOnEachStore } from '../support/databases';
import {
  CorrectFrameDocument,
  CreateGameDocument,
  GetGameDocument,
  GetGamesDocument,
  GetHighScoresDocument,
  GetHistoryDocument,
  StopGameDocument,
  UndoDocument,
  UpdateBowlerDocument,
} from '../support/documents';
import { eventually } from '../support/inbox';
import { startGame, startTestService } from '../support/service';

describeOnEachStore('looking back', (newDatabase) => {
  const start = async () => (await startTestService({ database: await newDatabase() })).api;
  const idsOf = ({ edges }) => edges.map(({ node }) => node.id);

  test('pages of games hold still while new games arrive', async () => {
    const api = await start();
    const ids: string[] = [];
    while (ids.length < 5) ids.unshift((await startGame(api)).gameId);

    const first = await api.send(GetGamesDocument, { first: 3 });
    await startGame(api);
    const second = await api.send(GetGamesDocument, { first: 2, after: first.pageInfo.endCursor });
    expect([...idsOf(first), ...idsOf(second)]).toEqual(ids);
    expect(first.pageInfo).toMatchObject({
      hasNextPage: true,
      hasPreviousPage: false,
      startCursor: first.edges[0]!.cursor,
    });
    expect(second.pageInfo).toMatchObject({ hasNextPage: false, hasPreviousPage: true });
  });

  test('filters combine, follow changes, and match whole names whatever their case, accents or spaces', async () => {
    const api = await start();
    const stopped = await startGame(api, 1, ['ZOË', 'Straße', 'zoë']);
    await api.send(StopGameDocument, { gameId: stopped.gameId });
    const { gameId, bowlerId } = await startGame(api, 1, ['Mary  Ann']);
    const find = async (filter) => idsOf(await api.send(GetGamesDocument, filter));

    expect(await find({ lane: 1 })).toEqual([gameId, stopped.gameId]);
    for (const bowlerName of ['zoë', ' Zoe\u0308 ', 'STRASSE', 'Zoe'])
      expect(await find({ bowlerName })).toEqual([stopped.gameId]);
    for (const bowlerName of ['Zo', '%', "' or 1=1 --"])
      expect(await find({ bowlerName })).toEqual([]);
    await api.send(UpdateBowlerDocument, { gameId, bowlerId, name: 'Zoë' });
    expect(await find({ bowlerName: 'zoë', lane: 1, status: 'IN_PROGRESS' })).toEqual([gameId]);
    // Its history still has the old name.
    for (const bowlerName of ['mary ann', 'Mary-Ann'])
      expect(await find({ bowlerName })).toEqual([gameId]);
    expect(await api.send(GetGameDocument, { id: 'nul\0' })).toBeNull();
  });

  test('high scores rank complete cards, with ties and `since` by when each was finished', async () => {
    const api = await start();
    const [late, early, low] = [
      await startGame(api, 1, ['Late']),
      await startGame(api, 2, ['Early']),
      await startGame(api, 3, ['Low']),
    ];
    await (await startGame(api, 4, ['Unfinished'])).roll(10, ...Array(10).fill(10));
    await api.send(CreateGameDocument, { ruleset: 'NO_SPARE_BONUS' });
    await api.send(UpdateBowlerDocument, {
      gameId: low.gameId,
      bowlerId: low.bowlerId,
      handicap: 300,
    });
    await low.finish(1);
    await early.finish(9);
    const { at } = (await api.send(GetHistoryDocument, { id: early.gameId }))!.history.at(-1)!;
    await eventually(() => expect(Date.now()).toBeGreaterThan(Date.parse(at)));
    await late.finish(9);

    const best = async (args = {}) =>
      (await api.send(GetHighScoresDocument, args)).map(
        ({ bowler }) => `${bowler.name} ${bowler.score}`,
      );
    const since = new Date(Date.parse(at) + 1).toISOString();
    expect(await best()).toEqual(['Early 90', 'Late 90', 'Low 10']);
    expect(await best({ first: 1 })).toEqual(['Early 90']);
    expect(await best({ ruleset: 'NO_SPARE_BONUS' })).toEqual([]);

    const { gameId, bowlerId } = early;
    await api.send(CorrectFrameDocument, { gameId, bowlerId, frame: 1, balls: [{ pins: 10 }] });
    await api.send(UndoDocument, { gameId: low.gameId });
    expect(await best()).toEqual(['Early 100', 'Late 90']);
    expect(await best({ since })).toEqual(['Late 90']);
  });
});
