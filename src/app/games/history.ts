import { type Game, versionsWhile } from '../../game/game';
import { badInput, checkRange } from '../../refusal/checks';

const MAX_HISTORY_PAGE = 500;

export interface HistoryPage {
  readonly afterVersion: number;
  readonly first: number;
}

export function checkHistoryPage({ afterVersion, first }: HistoryPage): void {
  if (afterVersion < 0) throw badInput('afterVersion cannot be negative.');
  checkRange('first', first, 0, MAX_HISTORY_PAGE);
}

/** A game's versions, oldest first. */
export function historyOf(game: Game, { afterVersion, first }: HistoryPage): Game[] {
  return versionsWhile(game, ({ version }) => version > afterVersion).slice(0, first);
}
