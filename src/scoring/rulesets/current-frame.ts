import { type Ruleset, settled } from './ruleset';

export const currentFrame: Ruleset = {
  description:
    'World Bowling: a strike is worth 30, a spare 10 plus its first ball, and there are no fill balls.',
  strike: { fillBalls: 0, bonus: () => settled(20) },
  spare: { fillBalls: 0, bonus: (_following, [first]) => settled(first.pins) },
};
