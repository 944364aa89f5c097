import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { overSocket } from '../support/clients';
import {
  CreateGameDocument,
  GetGameDocument,
  GetPlayerStatsDocument,
  RollBallDocument,
  ScoreSheetDocument,
} from '../support/documents';
import { describeWith } from '../support/optional';
import { bowlAlone, newPlayer } from '../support/people';
import { runCli, spawnServer } from '../support/processes';

// Other people's data, which is not part of this project.
const { PUBLIC_CASES } = process.env;
const read = (name: string) => readFileSync(join(PUBLIC_CASES!, name), 'utf8');
const start = async () => overSocket((await spawnServer(['--database', ':memory:'])).url);

const ROLL = `mutation ($gameId: ID, $pins: Int, $standing: [Int!], $foul: Boolean! = false) {
  rollBall(gameId: $gameId, pins: $pins, standing: $standing, foul: $foul) { isSnapshot }
}`;
const WATCH = `subscription ($gameId: ID) {
  scoreUpdated(gameId: $gameId) { game { version status score bowlers { scorecard { runningTotals } } } }
}`;

describeWith('PUBLIC_CASES', PUBLIC_CASES, { canBeInstalled: false })('public cases', () => {
  const byCount = ({ balls, fouls = [] as number[] }) =>
    balls.map((pins, index) => ({ pins, foul: fouls.includes(index) }));
  const byPins = ({ standing }) => standing?.map((pins) => ({ standing: pins }));

  test.each([
    [561, 'counts', byCount],
    [223, 'standing pins', byPins],
  ])(
    '%i real games, rolled by their %s, reach a subscriber with their totals',
    async (count, _by, ballsOf) => {
      const socket = await start();
      const games = JSON.parse(read('real-games.json')).filter(ballsOf);
      expect(games).toHaveLength(count);
      for (const recorded of games) {
        const gameId = (await socket.send(CreateGameDocument, {})).game.id;
        const updates = socket.subscribe(WATCH, { gameId });
        await updates.next();
        await Promise.all(ballsOf(recorded).map((ball) => socket.send(ROLL, { gameId, ...ball })));
        const { game } = await updates.until((update) => update.game.status === 'COMPLETE');
        updates.stop();
        expect([game.score, updates.all.length]).toEqual([
          recorded.total,
          recorded.balls.length + 1,
        ]);
        if (recorded.runningTotals)
          expect(game.bowlers[0].scorecard.runningTotals).toEqual(recorded.runningTotals);
      }
    },
    120_000,
  );

  test("a player's statistics over the 223 pin-by-pin games equal a plain count", async () => {
    const socket = await start();
    const playerId = await newPlayer(socket, 'Everyone');
    const count = {
      games: 0,
      pins: 0,
      highGame: 0,
      strikes: 0,
      strikeChances: 0,
      spares: 0,
      spareChances: 0,
    };
    const leaves: Record<string, number[]> = {};
    for (const { standing, total } of JSON.parse(read('real-games.json')).filter(byPins)) {
      const { gameId } = await bowlAlone(socket, { playerId }, []);
      await Promise.all(standing.map((pins) => socket.send(ROLL, { gameId, standing: pins })));
      Object.assign(count, {
        games: count.games + 1,
        pins: count.pins + total,
        highGame: Math.max(count.highGame, total),
      });
      for (const balls = [...standing]; balls.length > 0;) {
        const left = balls.shift();
        count.strikeChances++;
        if (left.length === 0) count.strikes++;
        if (left.length === 0 || balls.length === 0) continue;
        const made = Number(balls.shift().length === 0);
        count.spareChances++;
        count.spares += made;
        const key = left.toSorted((a, b) => a - b).join();
        leaves[key] = [(leaves[key]?.[0] ?? 0) + 1, (leaves[key]?.[1] ?? 0) + made];
      }
    }
    const stats = await socket.send(GetPlayerStatsDocument, { playerId, leaves: 100 });
    expect(stats).toMatchObject({ ...count, games: 223 });
    expect(stats.leaves.map(({ attempts, conversions }) => [attempts, conversions])).toEqual(
      stats.leaves.map(({ standing }) => leaves[standing.join()]),
    );
    expect(stats.leaves.map(({ attempts }) => attempts)).toEqual(
      Object.values(leaves)
        .map(([attempts]) => attempts!)
        .sort((a, b) => b - a)
        .slice(0, 100),
    );
  }, 120_000);

  test('338 real games give their totals from their notation', async () => {
    const socket = await start();
    const games = JSON.parse(read('real-games.json')).filter(({ notation }) => notation);
    expect(games).toHaveLength(338);
    for (const { notation, total } of games) {
      expect(await socket.send(ScoreSheetDocument, { notation })).toMatchObject({
        score: total,
        isComplete: true,
      });
    }
  });

  test('every typed game reads as a complete game', async () => {
    const input = read('typed-games.txt');
    const { code, stdout, stderr } = await runCli(['score'], { input });
    expect([code, stderr]).toEqual([0, '']);
    const framesSettled = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).length);
    expect(framesSettled).toEqual(
      input
        .trim()
        .split('\n')
        .map(() => 10),
    );
  });

  test("exercism's cases pass", async () => {
    const socket = await start();
    const { cases } = JSON.parse(read('exercism.json'));
    expect(cases).toHaveLength(31);
    for (const { description, property, input, expected } of cases) {
      const gameId = (await socket.send(CreateGameDocument, {})).game.id;
      for (const pins of input.previousRolls) await socket.send(ROLL, { gameId, pins });
      if (property === 'roll') {
        const code = expected.error.includes('game is over') ? 'GAME_OVER' : 'INVALID_BALL';
        const refusal = await socket.refusal(RollBallDocument, { gameId, pins: input.roll });
        expect({ description, ...refusal }).toMatchObject({ description, code });
      } else {
        const { score, scorecard } = (await socket.send(GetGameDocument, { id: gameId }))!
          .bowlers[0]!;
        expect([description, scorecard.isComplete ? score : 'unfinished']).toEqual([
          description,
          expected.error ? 'unfinished' : expected,
        ]);
      }
    }
  });
});
