import { checkPins } from '../../match/rules';
import { badInput, checkRange } from '../../refusal/checks';
import { cardsByPosition, entryGameKey, newEntryGame } from '../entry-game';
import { nameOf, type Players } from '../names';
import { checkDuel, checkField, duelOf, type Results, resultsOf } from '../results';
import { cardsOf, entryOf, stageOf, type Tournament, withStage } from '../tournament';

export interface ScoreInput {
  readonly entryId: string;
  readonly duel?: number | null;
  readonly game: number;
  readonly position: number;
  readonly pins?: number | null;
}

export function withScores(
  results: Results,
  { stage: number, scores }: { readonly stage: number; readonly scores: readonly ScoreInput[] },
  players: Players,
  at: number,
): Tournament {
  const { tournament } = results;
  const stage = stageOf(tournament, number);
  const field = new Set(checkField(results, number));
  const cards = cardsOf(tournament.rules, stage);
  const games = new Map(stage.entryGames.map((game) => [entryGameKey(game), game]));
  const seen = new Set<string>();
  for (const score of scores) {
    const entry = entryOf(tournament, score.entryId);
    const name = nameOf(entry, players);
    if (!field.has(entry)) throw badInput(`${name} is not in the field of ${stage.name}.`);
    const duel = checkDuel(results, number, score.duel);
    const gameNumber = checkRange('A game', score.game, 1, stage.games);
    const position = checkRange('A position', score.position, 1, cards);
    const fresh = newEntryGame(entry, duel, gameNumber, cards);
    const key = entryGameKey(fresh);
    if (seen.has(`${key} ${position}`))
      throw badInput(`Position ${score.position} of ${name}'s game ${score.game} is given twice.`);
    seen.add(`${key} ${position}`);

    const game = games.get(key) ?? fresh;
    const index = cardsByPosition(game, entry.playerIds)[position - 1] ?? 0;
    const pins = checkPins(`${name}'s score`, score.pins);
    if (pins === (game.entered[index]?.pins ?? null)) continue;
    games.set(key, {
      ...game,
      entered: game.entered.with(index, pins === null ? null : { pins, at }),
    });
  }
  const entryGames = [...games.values()].filter(
    ({ onLane, entered }) => onLane || entered.some((each) => each !== null),
  );
  const changed = withStage(tournament, number, { entryGames });
  if (stage.kind !== 'BLOCK')
    checkSides(resultsOf(changed, results.summaries), number, scores, players);
  return changed;
}

/** Afterwards, so that one call can hold a duel and the next, in any order. */
function checkSides(
  after: Results,
  number: number,
  scores: readonly ScoreInput[],
  players: Players,
): void {
  for (const { entryId, duel, pins } of scores) {
    if (duel == null || pins == null) continue;
    const { sides } = duelOf(stageOf(after, number), duel);
    if (sides.length < 2) throw badInput(`Duel ${duel} is still waiting for an earlier duel.`);
    if (!sides.some(({ entry }) => entry.id === entryId))
      throw badInput(
        `${nameOf(entryOf(after.tournament, entryId), players)} is not in duel ${duel}.`,
      );
  }
}
