import fc from 'fast-check';
import * as d from '../support/documents';
import { range } from '../support/inbox';
import { startTestService } from '../support/service';
import { block, bracket, newTournament, stepladder } from '../support/tournaments';

const LANES = range(1, 12);
const RUNS = Number(process.env.RUNS ?? 25);

const formats = fc.record({
  size: fc.integer({ min: 2, max: 7 }),
  teamSize: fc.integer({ min: 1, max: 2 }),
  blocks: fc.integer({ min: 0, max: 2 }),
  finals: fc.constantFrom(bracket, stepladder, block),
  games: fc.integer({ min: 1, max: 3 }),
  entrants: fc.integer({ min: 2, max: 5 }),
  isBestOf: fc.boolean(),
  isBaker: fc.boolean(),
  seed: fc.nat(),
});

function seeded(seed: number) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 5003 });
  let used = 0;
  const below = (count: number) => numbers[used++ % numbers.length]! % count;
  return { below, pick: <T>(items: readonly T[]) => items[below(items.length)]! };
}

function create(api, { size, teamSize, blocks, finals, games, entrants, isBestOf, isBaker }) {
  const averages = range(1, size).map((entry) =>
    range(1, teamSize).map((at) => 200 + 10 * ((entry * at) % 3)),
  );
  const last = {
    games,
    isBaker: isBaker && teamSize > 1,
    isBestOf: isBestOf && finals !== block,
    entrants: blocks ? entrants : null,
  };
  const stages = [
    ...range(1, blocks).map((at) => block(3 - at)),
    finals === block ? block(games, last) : finals(last),
  ];
  return newTournament(api, averages, stages, { handicapPercent: 100 });
}

type Tournament = Awaited<ReturnType<typeof create>>;

/** Records every roll-off that is due, and returns whether there was one. */
async function rollOff(t: Tournament, stage: Awaited<ReturnType<Tournament['stage']>>) {
  const duel = stage.duels.find(({ isTied }) => isTied);
  const level = duel ? duel.sides.map(({ entry }) => entry) : stage.tiedAtCut;
  if (level.length > 0)
    await t.breakTie(level.map(({ id }) => id).reverse(), stage.number, duel?.number);
  return level.length > 0;
}

async function gamesInProgress(api) {
  const { edges } = await api.send(`{ games(status: IN_PROGRESS, first: 100) { edges { node {
    id laneNumber tournamentId bowlers { id name status scorecard { isComplete } } } } } }`);
  return edges.map(({ node }) => node);
}

/** As a director would, on the lanes alone: no reset, no withdrawal and no paper. */
async function finishOnTheLanes(
  api,
  t: Tournament,
  pinsFor: (name: string, stage: number) => number,
) {
  for (let step = 0; step < 200; step++) {
    const { stages, placings } = await t.read();
    if (placings.length > 0) return placings;
    const begun = stages.findLastIndex(({ status }) => status === 'IN_PROGRESS');
    const stage = stages.find(
      (each, at) =>
        at >= begun &&
        (each.status !== 'COMPLETE' ||
          (each.tiedAtCut.length > 0 && stages[at + 1]!.status === 'SCHEDULED')),
    )!;
    if (await rollOff(t, stage)) continue;
    const live = await gamesInProgress(api);
    for (const { id, bowlers } of live)
      for (const bowler of bowlers)
        await t.bowlCard(id, bowler.id, pinsFor(bowler.name, stage.number));
    if (live.length > 0) continue;
    const refusal = await t.tries.start(stage.number);
    if (refusal) expect(refusal.message).toMatch(/has no lanes|No lanes have been assigned/);
    if (refusal) await t.assign(1, 4, { stage: stage.number });
  }
  throw new Error('The tournament did not end.');
}

test('a tournament bowled ball by ball equals the same totals entered', async () => {
  const property = fc.asyncProperty(formats, async (format) => {
    const { api, stop } = await startTestService();
    const { below } = seeded(format.seed);
    const [bowled, entered] = [await create(api, format), await create(api, format)];
    await finishOnTheLanes(api, bowled, () => 7 + below(3));

    for (const { number, leaderboard, duels } of (await bowled.read()).stages) {
      const [cards] = (await api.send(d.GetStageCardsDocument, {
        id: bowled.tournamentId,
        stage: number,
      }))!.stages;
      const byMember = (games: (number | null)[][]) =>
        games[0]!.map((_, at) => games.map((game) => game[at] ?? null));
      for (const [at, { entry }] of leaderboard.entries())
        await entered.enter({ [entry.name]: byMember(cards!.leaderboard[at]!.cardScores) }, number);
      for (const [at, { sides }] of duels.entries()) {
        for (const [side, { entry }] of sides.entries())
          await entered.enter(
            { [entry.name]: byMember(cards!.duels[at]!.sides[side]!.cardScores) },
            number,
            at + 1,
          );
        await rollOff(entered, await entered.stage(number));
      }
      await rollOff(entered, await entered.stage(number));
    }
    const results = async (t: Tournament) =>
      JSON.stringify(
        await t.read(),
        (key, value) => (/^(id|version|winnerId|pairs|squads?)$/.test(key) ? undefined : value),
        1,
      );
    expect(await results(entered)).toBe(await results(bowled));
    await stop();
  });
  await fc.assert(property, { seed: 300, numRuns: RUNS / 2.5, endOnFailure: true });
}, 600_000);

test('after any changes nobody is on two lanes, a refusal has changed nothing, and staff can finish', async () => {
  const made = new Set<string>();
  const property = fc.asyncProperty(formats, async (format) => {
    const { api, stop } = await startTestService();
    const { below, pick } = seeded(format.seed);
    const t = await create(api, format);
    let newcomers = 0;
    const team = () =>
      range(1, format.teamSize).map(() => ({
        name: `N${++newcomers}`,
        average: 200 + 10 * below(3),
      }));

    for (let step = 0; step < 70; step++) {
      const before = await t.read();
      const { number, games, duels } = pick(
        before.stages.filter((each) => each.leaderboard.length + each.duels.length > 0),
      );
      const duel = duels.length > 0 ? pick(duels) : undefined;
      const name = pick(
        duel?.sides.length ? duel.sides.map(({ entry }) => entry.name) : Object.keys(t.ids),
      );
      const { edges } = await api.send(
        '{ games(first: 8) { edges { node { id bowlers { id } } } } }',
      );
      const game = edges.length > 0 ? pick(edges).node : undefined;
      const onGame = (document: unknown, more = {}) =>
        game && api.refusal(String(document), { gameId: game.id, ...more });
      const bowlerId = game && pick(game.bowlers).id;
      const firstLane = 1 + 2 * below(3);
      const row = () => range(1, games).map(() => pick([70, 80, 90, 90, null, undefined as never]));
      const changes = {
        assign: () =>
          t.tries.assign(firstLane, firstLane + 1 + below(5), {
            stage: number,
            movePairs: below(3),
          }),
        squad: () => t.tries.assign(firstLane, firstLane + 1, { stage: number, squad: [name] }),
        start: () => t.tries.start(number),
        'start one': () => t.tries.start(number, pick(LANES)),
        enter: () =>
          t.tries.enter(
            { [name]: range(1, 1 + below(format.teamSize)).map(row) },
            number,
            duel?.number,
          ),
        withdraw: () => t.tries.withdraw(name, below(2) === 0),
        replace: () => t.tries.save(name, { entry: { name, members: team() } }),
        late: () => t.tries.save(null, { entry: { name: `L${step}`, members: team() } }),
        'roll off': async () => void (await rollOff(t, before.stages[number - 1]!)),
        reset: () =>
          below(3) ? undefined : t.tries.reset(number, below(2) ? duel?.number : undefined),
        ball: () => onGame(d.RollBallDocument, { pins: 0 }),
        undo: () => onGame(d.UndoDocument),
        stop: () => onGame(d.StopGameDocument),
        move: () => onGame(d.MoveGameDocument, { lane: pick(LANES) }),
        clear: () => api.refusal(d.ClearLaneDocument, { lane: pick(LANES) }),
        status: () =>
          onGame(d.UpdateBowlerDocument, {
            bowlerId,
            status: pick(['ACTIVE', 'SKIPPED', 'WITHDRAWN']),
          }),
        correct: () =>
          onGame(d.CorrectFrameDocument, {
            bowlerId,
            frame: 1,
            balls: [{ pins: below(10) }, { pins: 0 }],
          }),
        async bowl() {
          for (const { id, bowlers } of await gamesInProgress(api))
            for (const bowler of below(4) ? bowlers : [])
              await t.bowlCard(id, bowler.id, 7 + below(3));
        },
      };
      const kind = pick([
        ...Object.keys(changes),
        'assign',
        'start',
        'start',
        'start',
        'bowl',
        'bowl',
        'enter',
      ]);
      const wereOnLanes = (await gamesInProgress(api)).filter(({ laneNumber }) => laneNumber);
      const refusal = await changes[kind]();
      await t.entries();
      const after = await t.read();
      if (refusal) {
        expect(['BAD_USER_INPUT', 'LANE_BUSY', 'GAME_OVER', 'NOTHING_TO_UNDO']).toContain(
          refusal.code,
        );
        expect(after).toEqual(before);
      } else made.add(kind);
      expect(after.version).toBeGreaterThanOrEqual(before.version);

      const due = after.stages.flatMap(({ leaderboard, duels: all }) => [
        ...leaderboard.filter(({ laneNumber }) => laneNumber),
        ...all.filter(({ laneNumber }) => laneNumber).flatMap(({ sides }) => sides),
      ]);
      expect(new Set(due.map(({ entry }) => entry.id)).size).toBe(due.length);
      // Only a correction at the lane can reopen a card of someone who has gone on.
      if (kind.startsWith('start')) await expectNobodyNewlyOnTwoLanes(api, wereOnLanes);
    }

    const placings = await finishOnTheLanes(api, t, () => 7 + below(3));
    expect(placings.map(({ entry }) => entry.name).sort()).toEqual(Object.keys(t.ids).sort());
    await stop();
  });
  await fc.assert(property, { seed: 300, numRuns: RUNS, endOnFailure: true });
  expect(made.size).toBe(18);
}, 600_000);

async function expectNobodyNewlyOnTwoLanes(api, earlier: { id: string }[]) {
  const games = (await gamesInProgress(api)).filter(
    ({ laneNumber, tournamentId }) => laneNumber && tournamentId,
  );
  const bowling = games.flatMap(({ id, bowlers }) =>
    bowlers
      .filter(({ status, scorecard }) => status !== 'WITHDRAWN' && !scorecard.isComplete)
      .map(({ name }) => ({ id, name })),
  );
  const isNew = ({ id }) => !earlier.some((game) => game.id === id);
  const twice = bowling.filter(
    (card) => isNew(card) && bowling.some((other) => other !== card && other.name === card.name),
  );
  expect(twice).toEqual([]);
}
