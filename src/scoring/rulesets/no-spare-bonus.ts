import { isRackOver, type Rack, sumPins } from '../rack';
import { type Points, type Ruleset, settled } from './ruleset';

export const noSpareBonus: Ruleset = {
  description:
    'A spare is worth 10. A strike adds the next rack and, if that is a strike, the rack after it.',
  strike: { fillBalls: 2, bonus: nextRacks },
  spare: { fillBalls: 0, bonus: () => settled(0) },
};

function nextRacks(following: readonly Rack[]): Points {
  const count = following[0]?.[0].isStrike ? 2 : 1;
  const racks = following.slice(0, count);
  return {
    points: sumPins(racks.flat()),
    isSettled: racks.length === count && racks.every(isRackOver),
  };
}
