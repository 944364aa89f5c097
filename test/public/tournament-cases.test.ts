import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CreateGameDocument, UpdateBowlerDocument } from '../support/documents';
import { describeWith } from '../support/optional';
import { startTestService } from '../support/service';
import { newTournament } from '../support/tournaments';

// Other people's data, which is not part of this project.
const { PUBLIC_CASES } = process.env;
const read = (name: string) => JSON.parse(readFileSync(join(PUBLIC_CASES!, name), 'utf8'));

const named = <Value>(byNumber: Record<string, Value>) =>
  Object.fromEntries(Object.entries(byNumber).map(([number, value]) => [`E${number}`, value]));

describeWith('PUBLIC_CASES', PUBLIC_CASES, { canBeInstalled: false })('real tournaments', () => {
  test('53 events give their published totals, ranks, handicaps, fields, winners and placings', async () => {
    const { api } = await startTestService();
    const events = read('tournaments.json');
    expect(events).toHaveLength(53);
    for (const { id, entries, rules, stages, placings } of events) {
      const formats = stages.map(({ kind, games, entrants }) => ({ kind, games, entrants }));
      const t = await newTournament(api, entries, formats, rules);
      for (const [
        index,
        { scores = {}, withdrew = [], tieOrder, duels = [], ...stage },
      ] of stages.entries()) {
        const number = index + 1;
        for (const [name, own] of Object.entries(named<number[][]>(scores)))
          await t.enter({ [name]: own }, number);
        for (const entry of withdrew) await t.withdraw(`E${entry}`);
        const tied = (await t.stage(number)).tiedAtCut.map(({ name }) => name);
        expect([id, tied.sort()]).toEqual([
          id,
          (tieOrder ?? []).map((entry) => `E${entry}`).sort(),
        ]);
        if (tieOrder)
          await t.breakTie(
            tieOrder.map((entry) => `E${entry}`),
            number,
          );
        for (const [at, duel] of duels.entries())
          await t.enter(named<number[]>(duel.scores), number, at + 1);

        const { leaderboard, status } = await t.stage(number);
        const each = (field: string) =>
          Object.fromEntries(leaderboard.map((line) => [line.entry.name, line[field]]));
        const { totals = {}, ranks, handicaps } = stage.expect ?? {};
        expect([id, status, each('pinsWithHandicap')]).toEqual([id, 'COMPLETE', named(totals)]);
        if (ranks) expect(each('rank')).toEqual(named(ranks));
        const given = (await t.entries()).map(({ name, members }) => [
          name,
          members.map((one) => one.handicap),
        ]);
        if (handicaps) expect(Object.fromEntries(given)).toEqual(named(handicaps));
        expect(await t.duels(number)).toEqual(
          duels.map((duel) => `${Object.keys(named(duel.scores)).join(' v ')}: E${duel.winner}`),
        );
      }
      if (placings)
        expect(await t.placings()).toEqual(placings.map((entry, at) => `${at + 1} E${entry}`));
    }
  }, 240_000);

  test('58 Baker games give their totals and their throwers', async () => {
    const { api } = await startTestService();
    const games = read('baker.json');
    expect(games).toHaveLength(58);
    const ROLL = `mutation ($gameId: ID, $pins: Int) { rollBall(gameId: $gameId, pins: $pins) { event { summary } game {
      turn { frameNumber ballNumber thrower { name } } bowlers { thrownBy { name } scorecard { frames { runningTotal } } } } } }`;
    for (const { balls, throwers, totals } of games) {
      const names = throwers.map((each) => [each].flat().map((number) => `T${number}`));
      let rotation = names.slice(0, 5).map(([name]) => ({ name }));
      let { game } = await api.send(String(CreateGameDocument), { bowlers: [{ rotation }] });
      const ids = { gameId: game.id, bowlerId: game.bowlers[0].id };
      for (const pins of balls) {
        const { frameNumber, ballNumber } = game.turn;
        const name = names[frameNumber - 1][ballNumber - 1] ?? names[frameNumber - 1][0];
        if (rotation[(frameNumber - 1) % 5].name !== name) {
          rotation = rotation.with((frameNumber - 1) % 5, { name });
          await api.send(UpdateBowlerDocument, { ...ids, rotation });
        }
        const update = await api.send(ROLL, { gameId: ids.gameId, pins });
        expect(update.event.summary.split(' ')[0]).toBe(name);
        game = update.game;
      }
      const [{ thrownBy, scorecard }] = game.bowlers;
      expect(scorecard.frames.map(({ runningTotal }) => runningTotal)).toEqual(totals);
      expect(thrownBy.map(({ name }) => name)).toEqual(names.map(([first]) => first));
    }
  });
});
