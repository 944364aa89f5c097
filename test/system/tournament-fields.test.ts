import fc from 'fast-check';
import { withScores } from '../../src/tournament/changes/enter-scores';
import { emptyTournament, withSettings } from '../../src/tournament/changes/settings';
import { drawOf } from '../../src/tournament/draw';
import { placingsOf } from '../../src/tournament/placings';
import { resultsOf } from '../../src/tournament/results';
import { range } from '../support/inbox';

const ABILITIES = fc.sample(fc.noBias(fc.nat(1000)), { seed: 300, numRuns: 1009 });

test.each(['BRACKET', 'STEPLADDER'] as const)(
  'every %s from 2 to 512 ends with one winner, and everyone placed once',
  (kind) => {
    for (const size of range(2, 512)) {
      const format = { kind, games: 1, carriesPins: true, isBestOf: false, isBaker: false };
      const entries = range(1, size).map((seed) => ({
        id: `${seed}`,
        name: null,
        playerIds: [],
        averages: {},
        withdrawnFrom: null,
      }));
      const tournament = { ...withSettings(emptyTournament('t'), { stages: [format] }), entries };

      // Who wins each duel is decided here, apart from the code under test.
      const [winners, lostIn] = [[] as number[], new Map<number, number>()];
      const scores = drawOf(kind, size).flatMap(({ number: duel, round, slots }) => {
        const seeds = slots.map((slot) =>
          'seed' in slot ? slot.seed : winners[slot.winnerOf - 1]!,
        );
        const [winner, loser] = ABILITIES[(size + duel) % 1009]! % 2 ? seeds : seeds.toReversed();
        winners.push(winner!);
        lostIn.set(loser!, round);
        return [winner, loser].map((seed, at) => ({
          entryId: `${seed}`,
          duel,
          game: 1,
          position: 1,
          pins: 200 - at,
        }));
      });
      const bowled = withScores(
        resultsOf(tournament, new Map()),
        { stage: 1, scores },
        new Map(),
        0,
      );
      const placings = placingsOf(resultsOf(bowled, new Map()));

      const losers = [...lostIn].sort(([a, aRound], [b, bRound]) => bRound - aRound || a - b);
      const expected = losers.map(
        ([seed, round]) => `${2 + losers.findIndex((each) => each[1] === round)} ${seed}`,
      );
      expect(losers).toHaveLength(size - 1);
      expect(placings.map(({ rank, entry }) => `${rank} ${entry.id}`).join()).toBe(
        [`1 ${winners.at(-1)}`, ...expected].join(),
      );
    }
  },
);

test('the seeds of a first-round duel add up to one more than a power of two, and the top two meet only in the final', () => {
  for (const size of range(2, 512)) {
    const duels = drawOf('BRACKET', size);
    const seedsUnder = (number: number): number[] =>
      duels[number - 1]!.slots.flatMap((slot) =>
        'seed' in slot ? slot.seed : seedsUnder(slot.winnerOf),
      );
    const sums = duels
      .filter(({ round }) => round === 1)
      .map(({ number }) => seedsUnder(number).reduce((a, b) => a + b));
    expect(new Set(sums)).toEqual(new Set([2 ** Math.ceil(Math.log2(size)) + 1]));
    const meeting = duels.find(({ number }) =>
      [1, 2].every((seed) => seedsUnder(number).includes(seed)),
    );
    expect(meeting).toBe(duels.at(-1));
  }
});
