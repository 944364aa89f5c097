import { pairsTaken } from '../lanes/duel-pairs';
import { idsOf, type Results } from '../results';
import { hasBegun, type Tournament } from '../tournament';

/**
 * Writes down what no later correction may alter: the field of each stage that has begun, the sides
 * of each duel that has begun, and the pair of each duel that is ready. Do this after every change.
 */
export function withDecisionsKept({ tournament, stages }: Results): Tournament {
  return {
    ...tournament,
    stages: stages.map((result) => {
      const { stage, field, duels, number } = result;
      const takesLateEntries = number === 1 && stage.kind === 'BLOCK';
      const duelSides = duels
        .filter((duel) => duel.hasBegun)
        .map((duel) => [duel.number, duel.sides.map(({ entry }) => entry.id)] as const);
      return {
        ...stage,
        field: hasBegun(stage) && !takesLateEntries ? idsOf(field) : null,
        duelSides: Object.fromEntries(duelSides),
        duelLanes: Object.fromEntries(pairsTaken(result)),
      };
    }),
  };
}
