import { type Squad, stageOf, type Tournament, withStage } from '../tournament';

/** For a pair that has broken down. Both are given as odd lanes. */
export function withPairReplaced(
  tournament: Tournament,
  number: number,
  from: number,
  to: number,
): Tournament {
  const stage = stageOf(tournament, number);
  const replaced = (pair: number): number => (pair === from ? to : pair);
  const swapped = (pair: number): number => (pair === to ? from : replaced(pair));
  // A block's draw needs all of its pairs, so a squad that has both swaps them.
  const moved = (squad: Squad): Squad => {
    const isSwap = stage.kind === 'BLOCK' && squad.pairs.includes(from);
    return { ...squad, pairs: squad.pairs.map(isSwap ? swapped : replaced) };
  };
  const duelLanes = Object.entries(stage.duelLanes).map(
    ([duel, pair]) => [duel, pair && replaced(pair)] as const,
  );
  return withStage(tournament, number, {
    squads: stage.squads.map(moved),
    duelLanes: Object.fromEntries(duelLanes),
  });
}
