import fc from 'fast-check';
import { type RulesetName, Scorecard, scoreSheet } from '../../src';
import { RULESET_NAMES } from '../../src/scoring/rulesets';
import { wholeGames } from '../support/arbitraries';
import { refusalOf } from '../support/refusals';
import { CASES } from './cases';

test.each(CASES)(
  '$ruleset: $why',
  ({ frames, balls, notation, ruleset, layout, expect: expected }) => {
    const score = () => scoreSheet((frames ?? balls ?? notation)!, ruleset, { layout });
    expect(refusalOf(score) ?? score()).toMatchObject(expected);
  },
);

test('an unknown ruleset is refused, not replaced by a default', () => {
  expect(refusalOf(() => Scorecard.start('toString' as RulesetName))).toMatchObject({
    code: 'BAD_USER_INPUT',
    message: expect.stringContaining('There is no ruleset "toString". Choose from STANDARD, '),
  });
});

describe.each(RULESET_NAMES)('in any game of %s', (ruleset) => {
  const forEachGame = (check: (cards: Scorecard[]) => void) => () =>
    fc.assert(fc.property(wholeGames(ruleset), check));
  const ascending = (values: number[]) => values.toSorted((a, b) => a - b);

  test('there is a table of cases', () => {
    expect(CASES.some((each) => each.ruleset === ruleset)).toBe(true);
  });

  test(
    'the score never falls',
    forEachGame((cards) => {
      const scores = cards.map((card) => card.score);
      expect(scores).toEqual(ascending(scores));
    }),
  );

  test(
    'the best possible never rises, and goes from 300 to the final score',
    forEachGame((cards) => {
      const best = cards.map((card) => card.maxPossible).reverse();
      expect(best).toEqual(ascending(best));
      expect([best.at(-1), best[0]]).toEqual([300, cards.at(-1)!.score]);
    }),
  );

  test(
    'no frame passes 30, and the frames add up to the score',
    forEachGame((cards) => {
      const { frames, score } = cards.at(-1)!;
      expect(Math.max(...frames.map((frame) => frame.score!))).toBeLessThanOrEqual(30);
      expect(frames.reduce((sum, frame) => sum + frame.score!, 0)).toBe(score);
    }),
  );

  test(
    'a settled total never changes',
    forEachGame((cards) => {
      const final = cards.at(-1)!.runningTotals;
      for (const { runningTotals } of cards)
        expect(runningTotals).toEqual(final.slice(0, runningTotals.length));
    }),
  );

  test(
    'an illegal ball is always refused',
    forEachGame((cards) => {
      const codes = cards
        .slice(0, -1)
        .flatMap((card) =>
          [-1, 0.5, NaN, card.nextBall!.pinsLeft + 1].map(
            (pins) => refusalOf(() => card.roll(pins))?.code,
          ),
        );
      expect(new Set(codes)).toEqual(new Set(['INVALID_BALL']));
      expect(refusalOf(() => cards.at(-1)!.roll(0))?.code).toBe('GAME_OVER');
    }),
  );

  test(
    'formatting then parsing a sheet is the identity',
    forEachGame((cards) => {
      const essence = ({ frames, notation, stats }: Scorecard) =>
        JSON.stringify({ notation, stats, frames }, (key, value) =>
          key === 'standing' ? undefined : value,
        );
      for (const card of cards)
        expect(essence(scoreSheet(card.notation, ruleset))).toBe(essence(card));
    }),
  );

  test(
    'a ball as read is a valid input for the same ball',
    forEachGame((cards) => {
      const { frames } = cards.at(-1)!;
      const again = frames
        .flatMap((frame) => frame.balls)
        .reduce(
          (card, { pins, standing, isFoul }) => card.roll({ pins, standing, foul: isFoul }),
          cards[0]!,
        );
      expect(again.frames).toEqual(frames);
    }),
  );
});
