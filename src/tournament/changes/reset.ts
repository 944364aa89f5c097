import type { Duel } from '../knockout';
import { checkDuel, type Results } from '../results';
import { hasWithdrawnBy, NO_DUEL, stageOf, type Tournament, withStage } from '../tournament';
import { NOT_BEGUN } from './stages';

/** Takes back a stage and all later ones. Their lanes stay assigned. */
export function withoutStage(tournament: Tournament, number: number): Tournament {
  const { stages } = tournament;
  const first = stages.indexOf(stageOf(tournament, number));
  const start = { stage: number, duel: NO_DUEL };
  return {
    ...tournament,
    stages: stages.map((stage, index) => (index < first ? stage : { ...stage, ...NOT_BEGUN })),
    entries: tournament.entries.map((entry) =>
      entry.withdrawnFrom && !hasWithdrawnBy(entry, start)
        ? { ...entry, withdrawnFrom: start }
        : entry,
    ),
  };
}

/** Takes back a duel, and each that its winner would go on to. */
export function withoutDuel(results: Results, number: number, duel: number): Tournament {
  const { stage, duels } = stageOf(results, number);
  const numbers = new Set([checkDuel(results, number, duel)]);
  for (const later of duels)
    if (later.slots.some((slot) => 'winnerOf' in slot && numbers.has(slot.winnerOf)))
      numbers.add(later.number);

  const taken = duels.filter((each) => numbers.has(each.number));
  const isOf = (ids: readonly string[], { sides }: Duel): boolean =>
    ids.every((id) => sides.some(({ entry }) => entry.id === id));
  return withStage(results.tournament, number, {
    entryGames: stage.entryGames.filter((game) => !numbers.has(game.duel)),
    rollOffs: stage.rollOffs.filter((ids) => !taken.some((each) => isOf(ids, each))),
  });
}
