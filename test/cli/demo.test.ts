import { Scorecard } from '../../src';
import { throwAt } from '../../src/cli/demo/throws';
import { range } from '../support/inbox';

test.each([
  [0.1, 130, 160],
  [0.9, 185, 220],
])('a simulated bowler of skill %f bowls legal games, averaging %i to %i', (skill, low, high) => {
  let seed = 300;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const scores = range(1, 300).map(() => {
    let card = Scorecard.start();
    while (card.nextBall) card = card.roll(throwAt(card.nextBall, skill, random));
    return card.score;
  });
  const average = scores.reduce((sum, score) => sum + score) / scores.length;
  expect(average).toBeGreaterThan(low);
  expect(average).toBeLessThan(high);
});
