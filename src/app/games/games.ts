import { checkLane, checkName } from '../../game/checks';
import {
  type Bowler,
  findBowler,
  type Game,
  gameAt,
  type GameRef,
  type GameStatus,
} from '../../game/game';
import { holdsGame } from '../../game/lane';
import type { Player } from '../../game/player';
import { Refusal } from '../../refusal/refusal';
import type { RulesetName } from '../../scoring/rulesets';
import type { Store } from '../../store/contract/store';
import type { Caller, Token } from '../access/caller';
import { checkRole } from '../access/rights';
import type { UseCase } from '../commit/commit';
import type { Committer } from '../commit/committer';
import { eraseBowler, type EraseBowlerRequest } from '../erasure/erase';
import { bytesOfGame, type GameLoader } from '../game-loader';
import { isId, noSuch } from '../ids';
import type { LaneMention, LaneViews } from '../lanes/views';
import {
  checkFirst,
  type CursorRequest,
  loadEach,
  type Page,
  pageOf,
  periodOf,
  type PeriodRequest,
} from '../paging';
import { changeGame, type GameRequest } from './change';
import { claimBowler, type ClaimRequest, offerClaim, type OfferRequest } from './claim';
import { gameUpdate, type Update } from './update';

const ON_THE_FLOOR_MS = 24 * 3_600_000;

export interface GamesRequest extends PeriodRequest, CursorRequest {
  readonly lane?: number | null;
  readonly status?: GameStatus | null;
  readonly bowlerName?: string | null;
  readonly playerId?: string | null;
  readonly changedSince?: Date | null;
}

export interface HighScoresRequest {
  readonly ruleset: RulesetName;
  readonly since?: Date | null;
  readonly first: number;
}

export interface HighScore {
  readonly game: Game;
  readonly bowler: Bowler;
}

/** The database says which versions are current, so no read is older than an answered change. */
export class Games {
  constructor(
    private readonly store: Store,
    private readonly loader: GameLoader,
    private readonly lanes: LaneViews,
    private readonly committer: Committer,
  ) {}

  /** Starts a game or changes one. Resolves once the change is on disk. */
  async change(caller: Caller, request: GameRequest | EraseBowlerRequest): Promise<Update> {
    const useCase: UseCase<unknown, Game> =
      request.kind === 'eraseBowler' ? eraseBowler(request) : changeGame(request);
    const { ref, done } = await this.committer.commit(caller, useCase);
    if (done) return gameUpdate(this.lanes, done.made);

    const game = await this.existing(ref.id);
    const reported = gameAt(game, ref.version ?? game.version);
    return { game, reported, isSnapshot: true, lane: await this.laneOf(game) };
  }

  /** `signer` names the key that will sign a new pass. A repeat answers with the same pass, while that is listed. */
  async claim(
    caller: Caller,
    request: ClaimRequest,
    signer: string | undefined,
  ): Promise<{ player: Player; pass?: Token }> {
    const { id } = (await this.committer.commit(caller, claimBowler(request, signer))).ref;
    const [pass] = isId(id) ? [] : await this.store.tokens([id]);
    const [player] = await this.store.players([pass?.playerId ?? id]);
    if (!player) throw new Refusal('NOT_FOUND', 'The pass that this claim made has been revoked.');
    return { player, pass };
  }

  /** Returns the ticket. */
  async offerClaim(caller: Caller, request: OfferRequest): Promise<string> {
    return (await this.committer.commitAnew(caller, offerClaim(request))).ticket;
  }

  one(id: string): Promise<Game | null> {
    return this.loader.latest(id);
  }

  async existing(id: string): Promise<Game> {
    const game = await this.one(id);
    if (!game) throw noSuch('game', id);
    return game;
  }

  /** The lane whose game this is now, if any. */
  async laneOf(game: Game): Promise<LaneMention | null> {
    const { shownOn } = game.event;
    if (!shownOn) return null;
    const [head] = await this.store.lanes(shownOn.lane);
    return holdsGame(head, game.id) ? this.lanes.mention(shownOn.lane, game) : null;
  }

  page(request: GamesRequest): Promise<Page<Game>> {
    const { lane, status, bowlerName, playerId } = request;
    const filters = {
      ...periodOf(request),
      changedSince: request.changedSince?.getTime(),
      playerId: playerId == null || isId(playerId) ? playerId : 'nobody',
      lane: lane == null ? null : checkLane(lane),
      status,
      bowlerName: bowlerName == null ? null : checkName(bowlerName),
    };
    return pageOf(
      'game',
      request,
      (range) => this.store.games({ ...filters, ...range }),
      (refs) => this.#load(refs),
    );
  }

  /** Past the last day, a caller who may not read everything gets only public players' cards. */
  async highScores(
    caller: Caller,
    { ruleset, first, ...period }: HighScoresRequest,
  ): Promise<HighScore[]> {
    const [limit, since] = [checkFirst(first), period.since?.getTime() ?? 0];
    const openFrom = checkRole(caller, 'highScores') === 'all' ? 0 : Date.now() - ON_THE_FLOOR_MS;
    const older =
      since < openFrom
        ? await this.store.highScores({ ruleset, since, publicBefore: openFrom, limit })
        : [];
    const recent = await this.store.highScores({
      ruleset,
      since: Math.max(since, openFrom),
      limit,
    });
    const listed = [...older, ...recent].sort((a, b) => b.score - a.score).slice(0, limit);
    return (await this.#load(listed)).flatMap((game, index) => {
      const bowler = findBowler(game, listed[index]?.bowlerId ?? null);
      // A game that has lost events may no longer have a card that was listed.
      return bowler?.scorecard.isComplete ? { game, bowler } : [];
    });
  }

  #load(refs: readonly GameRef[]): Promise<Game[]> {
    return loadEach(refs, (ref) => this.loader.at(ref), bytesOfGame);
  }
}
