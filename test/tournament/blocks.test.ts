import * as d from '../support/documents';
import { _, bad, block, startTournament, stepladder } from '../support/tournaments';

const HANDICAP = { handicapPercent: 90, handicapBasis: 220 };

test('lines go by pins over 200 a card, so that more games put nobody ahead', async () => {
  const t = await startTournament(4, [block(3)]);
  await t.enter({ E1: [190, 190], E2: [195], E4: [100] });
  expect(await t.board()).toEqual(['1 E2 -5', '2 E1 -20', '3 E4 -100', '4 E3 0']);
  expect(await t.line('E1')).toMatchObject({
    scores: [190, 190, null],
    games: 2,
    pinsWithHandicap: 380,
    toCut: null,
  });
});

test('level lines share a rank, and are listed by best game with handicap and then as entered', async () => {
  const t = await startTournament([[220], [220], [210], [220], [220]], [block(2)], {
    handicapPercent: 100,
  });
  await t.enter({ E1: [200, 200], E2: [200, 200], E3: [195, 185], E4: [250, 250], E5: [1, 1] });
  expect(await t.board()).toEqual(['1 E4 +100', '2 E3 0', '2 E1 0', '2 E2 0', '5 E5 -398']);
  expect(await t.placings()).toEqual(['1 E4', '2 E3', '2 E1', '2 E2', '5 E5']);
});

test("a team's game is final with its last card, and its handicap is its members' sum", async () => {
  const t = await startTournament(
    [
      [150, 201],
      [230, 220],
    ],
    [block()],
    HANDICAP,
  );
  await t.enter({ E1: [[100]] });
  expect(await t.line('E1')).toMatchObject({ scores: [null], games: 0 });
  await t.enter({ E1: [[_], [120]] });
  expect(await t.line('E1')).toMatchObject({
    scores: [220],
    pinsWithHandicap: 220 + 63 + 17,
    overUnder: -100,
  });
});

test('a Baker card has the mean handicap without the fraction, and its members in order', async () => {
  const t = await startTournament(
    [
      [150, 202],
      [230, 220],
    ],
    [block(1, { isBaker: true })],
    HANDICAP,
  );
  await t.assign(1, 2);
  await t.start();
  const { id: gameId, bowlers } = await t.gameOn(1);
  expect(bowlers).toMatchObject([{ name: 'E1', handicap: 39, playerId: null }]);
  const rotation = [{ playerId: t.players.E1b }, { name: 'Sub' }];
  const up = async () =>
    (await t.api.send('{ lane(number: 1) { turn { thrower { name } } } }')).turn.thrower.name;
  expect(await up()).toBe('E1a');
  await t.api.send(d.UpdateBowlerDocument, { gameId, bowlerId: bowlers[0]!.id, rotation });
  expect(await up()).toBe('E1b');
  await t.bowl([1]);
  expect(await t.line('E1')).toMatchObject({ pinsWithHandicap: 129, overUnder: -71 });
  expect(await t.tries.enter({ E2: [[_], [100]] })).toMatchObject(
    bad('position must be from 1 to 1'),
  );
});

test('a changed average refigures every game, and a new member bowls from the next', async () => {
  const t = await startTournament([[200], [200]], [block(3)], HANDICAP);
  await t.assign(1, 2);
  await t.start();
  const first = await t.gameOn(1);
  await t.bowl([1, 2]);
  await t.start();
  await t.save('E1', { entry: { members: [{ name: 'E1', average: 120 }] } });
  expect((await t.line('E1')).pinsWithHandicap).toBe(90 + 90);
  expect((await t.api.send(d.GetGameDocument, { id: first.id }))!.bowlers).toMatchObject([
    { handicap: 90, playerId: t.players.E1 },
  ]);

  await t.save('E1', { entry: { members: [{ name: 'Sub', average: 220 }] } });
  expect(await t.namesOn(1)).toBe('E1');
  await t.bowl([1, 2]);
  await t.start();
  expect((await t.gameOn(1)).bowlers).toMatchObject([{ name: 'Sub', handicap: 0 }]);
  await t.bowl([1]);
  expect((await t.line('Sub')).pinsWithHandicap).toBe(180 + 180 + 90);
});

test('a card that is withdrawn is final with its pins, and before any ball with no handicap', async () => {
  const t = await startTournament([[120], [120]], [block(2)], HANDICAP);
  await t.assign(1, 2);
  await t.start();
  await t.api.send(d.RollBallDocument, { lane: 1, pins: 7 });
  expect(await t.line('E1')).toMatchObject({ liveScore: 7, scores: [null, null] });
  for (const { id, bowlers } of [await t.gameOn(1), await t.gameOn(2)])
    await t.api.send(d.UpdateBowlerDocument, {
      gameId: id,
      bowlerId: bowlers[0]!.id,
      status: 'WITHDRAWN',
    });
  expect(await t.board()).toEqual(['1 E1 -103', '2 E2 -200']);
  expect(await t.line('E1')).toMatchObject({ liveScore: null, scores: [7, null] });
});

test('paper takes the place of what was bowled, and taking it back brings the card back', async () => {
  const t = await startTournament(2, [block()]);
  await t.assign(1, 2);
  await t.start();
  await t.api.send(d.RollBallDocument, { lane: 1, pins: 7 });
  await t.enter({ E1: [150], E2: [160] });
  expect([(await t.stage()).status, (await t.gameOn(1)).status]).toEqual(['COMPLETE', 'COMPLETE']);
  const { id: gameId, bowlers } = await t.gameOn(1);
  expect(
    await t.api.refusal(d.UpdateBowlerDocument, {
      gameId,
      bowlerId: bowlers[0]!.id,
      status: 'ACTIVE',
    }),
  ).toMatchObject(bad('take back the entered score'));
  await t.enter({ E1: [null] });
  await t.start();
  expect(await t.gameOn(1)).toMatchObject({ id: gameId, status: 'IN_PROGRESS', score: 7 });
});

test('a withdrawal ends the cards in play, lists the entry last, and can be taken back', async () => {
  const t = await startTournament(4, [block(2)]);
  await t.enter({ E1: [300], E2: [100], E3: [100], E4: [100] });
  await t.assign(1, 2);
  await t.start();
  await t.api.send(d.RollBallDocument, { gameId: (await t.gameOn(1)).id, pins: 10 });
  await t.withdraw('E1');
  expect((await t.gameOn(1)).bowlers).toMatchObject([
    { status: 'WITHDRAWN' },
    { status: 'ACTIVE' },
  ]);
  await t.bowl([1, 2]);
  expect(await t.placings()).toEqual(['1 E2', '1 E3', '1 E4', '4 E1']);
  expect(await t.line('E1')).toMatchObject({
    scores: [300, 10],
    hasWithdrawn: true,
    laneNumber: null,
  });
  await t.withdraw('E1', false);
  await t.start();
  expect((await t.gameOn(1)).turn).toMatchObject({ bowler: { name: 'E1' }, frameNumber: 2 });
});

describe('the cut', () => {
  const SCORES = { E1: [210], E2: [250], E3: [200], E4: [190], E5: [180] };

  test('the field is empty until the block is complete, and pins carry unless told not to', async () => {
    const t = await startTournament(5, [
      block(),
      block(1, { entrants: 3 }),
      block(1, { carriesPins: false }),
    ]);
    await t.enter({ ...SCORES, E5: [] });
    expect((await t.stage()).leaderboard.map(({ toCut }) => toCut)).toEqual([50, 10, 0, -10, 0]);
    expect(await t.board(2)).toEqual([]);
    expect(await t.tries.enter({ E2: [1] }, 2)).toMatchObject(bad('Qualifying is not complete'));
    await t.enter(SCORES);
    expect(await t.tries.enter({ E4: [1] }, 2)).toMatchObject(bad('E4 is not in the field'));
    await t.enter({ E1: [200], E2: [100], E3: [300] }, 2);
    expect(await t.board(2)).toEqual(['1 E3 +100', '2 E1 +10', '3 E2 -50']);
    expect(await t.line('E3', 2)).toMatchObject({ games: 2, scores: [300], pinsWithHandicap: 500 });
    await t.enter({ E1: [202], E2: [203], E3: [201] }, 3);
    expect(await t.placings()).toEqual(['1 E2', '2 E1', '3 E3', '4 E4', '5 E5']);
  });

  test('only a tie across it holds anything up, and a roll-off holds while they stay level', async () => {
    const t = await startTournament(5, [block(), stepladder({ entrants: 3 })]);
    const tied = async () => (await t.stage()).tiedAtCut.map(({ name }) => name);
    await t.enter({ E1: [250], E2: [250], E3: [200], E4: [200] });
    expect(await t.tries.breakTie(['E4', 'E3'])).toMatchObject(bad('not complete'));
    await t.enter({ E5: [200] });
    expect([await tied(), await t.duels(2)]).toEqual([['E3', 'E4', 'E5'], []]);
    expect(await t.tries.start(2)).toMatchObject(bad('tie at the cut'));
    expect(await t.tries.breakTie(['E4', 'E3'])).toMatchObject(bad('must also have E5'));
    expect(await t.tries.breakTie(['E1', 'E3'])).toMatchObject(bad('E1 and E3 are not level'));
    expect(await t.tries.breakTie(['E3', 'E3'])).toMatchObject(bad('each once'));
    await t.breakTie(['E3', 'E4', 'E5']);
    await t.breakTie(['E5', 'E4', 'E3']);
    expect(await t.board()).toEqual(['1 E1 +50', '1 E2 +50', '3 E5 0', '4 E4 0', '5 E3 0']);
    await t.enter({ E5: [199] });
    expect([await tied(), await t.duels(2)]).toEqual([[], ['E2 v E4', 'E1']]);
    await t.enter({ E2: [200] });
    expect(await tied()).toEqual(['E2', 'E3', 'E4']);
  });

  test('a qualifier who withdraws keeps their line, and the next goes on in their place', async () => {
    const t = await startTournament(5, [block(), stepladder({ entrants: 2 })]);
    await t.enter(SCORES);
    await t.withdraw('E2');
    await t.withdraw('E4');
    expect(await t.board()).toEqual(['1 E2 +50', '2 E1 +10', '3 E3 0', '4 E4 -10', '5 E5 -20']);
    await t.enter({ E1: [100], E3: [101] }, 2, 1);
    expect(await t.placings()).toEqual(['1 E3', '2 E1', '3 E2', '4 E4', '5 E5']);
  });

  test('with fewer than the cut all go on, and one alone has won', async () => {
    const t = await startTournament(3, [block(), stepladder({ entrants: 8 })]);
    await t.withdraw('E1');
    await t.enter({ E2: [100], E3: [101] });
    expect(await t.duels(2)).toEqual(['E3 v E2']);
    await t.withdraw('E3');
    expect(await t.placings()).toEqual(['1 E2', '2 E3', '3 E1']);
  });

  test('a correction reseeds a stage only until it begins, and then staff may reset it', async () => {
    const t = await startTournament(5, [block(), stepladder({ entrants: 3 })]);
    await t.enter(SCORES);
    await t.enter({ E4: [205] });
    await t.assign(3, 4, { stage: 2 });
    await t.start(2);
    await t.enter({ E5: [300] });
    expect((await t.board())[0]).toBe('1 E5 +100');
    expect([await t.duels(2), (await t.stage(2)).isFieldOutdated]).toEqual([
      ['E1 v E4', 'E2'],
      true,
    ]);
    await t.reset(2);
    expect(await t.api.send('{ lane(number: 3) { game { status tournamentId } } }')).toEqual({
      game: { status: 'STOPPED', tournamentId: null },
    });
    await t.start(2);
    expect([await t.namesOn(3), await t.namesOn(4)]).toEqual(['E2', 'E1']);
  });

  test('a late entry is taken until the next stage begins', async () => {
    const t = await startTournament(2, [block(), stepladder()]);
    const late = (name: string) => t.tries.save(null, { entry: { members: [{ name }] } });
    await t.enter({ E1: [100], E2: [110] });
    await late('E3');
    expect([(await t.stage()).status, await t.duels(2)]).toEqual(['IN_PROGRESS', []]);
    await t.entries();
    await t.enter({ E3: [120] });
    await t.enter({ E1: [100] }, 2, 1);
    expect(await late('E4')).toMatchObject(bad('Stepladder has begun'));
  });
});
