import { findBowler, idOf } from '../../game/game';
import { cardOf } from '../../game/own-score';
import type { Scorecard } from '../../scoring/scorecard';
import { addUp, type Tally } from '../../scoring/tally';
import type { StoreReader } from '../../store/contract/store';
import type { Caller } from '../access/caller';
import type { Committer } from '../commit/committer';
import type { GameLoader } from '../game-loader';
import {
  type CursorRequest,
  loadEach,
  type Page,
  pageBy,
  periodOf,
  type PeriodRequest,
} from '../paging';
import type { Players } from '../players/players';
import { type RecordRequest, recordScores, removeScore } from './change';
import { type Score, scoresOf } from './list';

export interface RecordRead extends PeriodRequest {
  readonly playerId: string;
  readonly withOwn: boolean;
}

export interface LoadedScore extends Score {
  readonly gameId?: string;
  readonly card?: Scorecard;
}

/** Players' finished games: from the lanes, from paper and from elsewhere. */
export class Records {
  constructor(
    private readonly store: StoreReader,
    private readonly loader: GameLoader,
    private readonly players: Players,
    private readonly committer: Committer,
  ) {}

  async stats({ playerId, withOwn, ...period }: RecordRead): Promise<Tally> {
    await this.players.existing(playerId);
    const scores = await scoresOf(this.store, { playerId, ...periodOf(period) }, withOwn);
    return addUp(scores.filter(({ isCounted }) => isCounted).map(({ tally }) => tally));
  }

  async page(request: RecordRead & CursorRequest): Promise<Page<LoadedScore>> {
    const { playerId, withOwn } = request;
    await this.players.existing(playerId);
    return pageBy<Score, LoadedScore>(
      { noun: 'score', shape: /^-?\d{1,15} [\w-]{1,80}$/, placeOf: ({ at, id }) => `${at} ${id}` },
      request,
      (after, limit) => {
        const [at, id] = after.split(' ');
        const before = id ? { at: Number(at), id } : undefined;
        return scoresOf(this.store, { playerId, ...periodOf(request), before, limit }, withOwn);
      },
      (scores) => loadEach(scores, (score) => this.#load(score)),
    );
  }

  /** Returns how many were new. */
  async add(caller: Caller, request: RecordRequest): Promise<number> {
    return (await this.committer.commit(caller, recordScores(request))).ref.version ?? 0;
  }

  /** Returns whether there was one. */
  async remove(caller: Caller, id: string): Promise<boolean> {
    return (await this.committer.commitAnew(caller, removeScore(id))).existed;
  }

  async #load(score: Score): Promise<LoadedScore> {
    // A bowler's id begins with their game's.
    const gameId = score.bowlerId?.split('-')[0];
    if (score.source !== 'LANES')
      return { ...score, gameId, card: score.balls ? cardOf(score.balls) : undefined };
    const game = await this.loader.latest(gameId ?? '');
    const [matchId, tournamentId] = [idOf('match', game), idOf('tournament', game)];
    return { ...score, gameId, matchId, tournamentId, card: findBowler(game, score.id)?.scorecard };
  }
}
