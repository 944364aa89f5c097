import { gameAt } from '../../game/game';
import type { Player } from '../../game/player';
import type { Caller, Token } from '../caller';
import { noSuch } from '../ids';
import type { MatchView } from '../read/matches';
import type { Readers } from '../read/readers';
import type { SeasonView } from '../read/seasons';
import { gameUpdate, type LaneView, type Update } from '../update';
import type { Committer } from './committer';
import { type ErasePlayerRequest, erasePlayerStep } from './use-cases/erasure';
import { changeGame, type GameRequest } from './use-cases/games';
import { clearLane, type ClearLaneRequest } from './use-cases/lanes';
import {
  changeLeague,
  deleteLeague,
  type DeleteLeagueRequest,
  type LeagueRequest,
} from './use-cases/leagues';
import { changeMatch, type MatchRequest } from './use-cases/matches';
import { changePlayer, type PlayerRequest } from './use-cases/players';
import { type IssueRequest, issueToken, type RevokeRequest, revokeToken } from './use-cases/tokens';

/** Every way to change something. Each resolves, with its answer, once the change is on disk. */
export class Changes {
  constructor(
    private readonly committer: Committer,
    private readonly read: Readers,
  ) {}

  async game(caller: Caller, request: GameRequest): Promise<Update> {
    const { subject, done } = await this.committer.commit(caller, request, changeGame);
    if (done) return gameUpdate(done.made);

    const game = await this.read.games.existingGame(subject.id);
    const reported = gameAt(game, subject.version ?? game.version);
    return { game, reported, isSnapshot: true, lane: await this.read.games.laneOf(game) };
  }

  async clearLane(caller: Caller, request: ClearLaneRequest): Promise<LaneView> {
    const { done } = await this.committer.commit(caller, request, clearLane);
    return done ? { number: request.lane, game: null } : this.read.games.lane(request.lane);
  }

  async player(caller: Caller, request: PlayerRequest): Promise<Player> {
    const { subject } = await this.committer.commit(caller, request, changePlayer);
    return this.read.people.storedPlayer(subject.id);
  }

  /** Returns how many games it changed. */
  async erasePlayer(caller: Caller, request: ErasePlayerRequest): Promise<number> {
    for (let total = 0; ;) {
      const { games, isLast } = await this.committer.commitAnew(caller, request, erasePlayerStep);
      total += games;
      if (isLast) return total;
    }
  }

  async league(caller: Caller, request: LeagueRequest): Promise<SeasonView> {
    const { id } = (await this.committer.commit(caller, request, changeLeague)).subject;
    return (await this.read.seasons.one(id)) ?? Promise.reject(noSuch('league', id));
  }

  /** Returns whether there was one. */
  async deleteLeague(caller: Caller, request: DeleteLeagueRequest): Promise<boolean> {
    return (await this.committer.commitAnew(caller, request, deleteLeague)).existed;
  }

  async match(caller: Caller, request: MatchRequest): Promise<MatchView> {
    const { id } = (await this.committer.commit(caller, request, changeMatch)).subject;
    return (await this.read.matches.one(id)) ?? Promise.reject(noSuch('match', id));
  }

  issueToken(caller: Caller, request: IssueRequest, signer: string | undefined): Promise<Token> {
    return this.committer.commitAnew(caller, request, () => issueToken(caller, request, signer));
  }

  /** Returns whether it had been listed. */
  async revokeToken(
    caller: Caller,
    request: RevokeRequest,
    signer: string | undefined,
  ): Promise<boolean> {
    return (
      await this.committer.commitAnew(caller, request, () => revokeToken(caller, request, signer))
    ).wasListed;
  }
}
