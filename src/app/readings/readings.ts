import { checkPins, type Reading } from '../../equipment/reading';
import { type Game, gameAt } from '../../game/game';
import type { Caller } from '../access/caller';
import type { Committer } from '../commit/committer';
import type { Games } from '../games/games';
import { type DeckRequest, reportDeck, type Verdict } from './report-deck';

export interface DeckReport {
  readonly reading: Reading;
  /** The version of a game that its ball made. */
  readonly game: Game | undefined;
}

export class Readings {
  constructor(
    private readonly games: Games,
    private readonly committer: Committer,
  ) {}

  async report(caller: Caller, request: DeckRequest): Promise<DeckReport> {
    const { ref, done } = await this.committer.commit(caller, reportDeck(request));
    const [id, thrownAt, outcome, gameId] = JSON.parse(ref.id) as Verdict;
    const latest =
      gameId === undefined
        ? undefined
        : (done?.work.made[0] ?? (await this.games.existing(gameId)));
    return {
      reading: {
        id,
        thrownAt,
        outcome,
        standing: checkPins(request.standing),
        isFoul: request.foul,
      },
      game: latest && gameAt(latest, ref.version ?? latest.version),
    };
  }
}
