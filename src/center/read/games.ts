import { badInput } from '../../checks';
import { checkLane, checkName } from '../../game/checks';
import { type Bowler, findBowler, type Game, type GameStatus } from '../../game/game';
import { holdsGame, isInUse, type Lane } from '../../game/lane';
import { quote } from '../../quote';
import type { RulesetName } from '../../scoring/rulesets';
import type { LaneHead, Store } from '../../store/contract/store';
import { isId, noSuch } from '../ids';
import type { GameLoader } from './game-loader';
import type { LaneView } from '../update';
import { checkFirst, periodOf, type PeriodRequest } from './pages';

export interface GamesRequest extends PeriodRequest {
  readonly lane?: number | null;
  readonly status?: GameStatus | null;
  readonly bowlerName?: string | null;
  readonly playerId?: string | null;
  readonly first: number;
  readonly after?: string | null;
}

export interface GamesPage {
  readonly edges: readonly { readonly cursor: string; readonly game: Game }[];
  readonly hasNextPage: boolean;
  readonly hasPreviousPage: boolean;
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
  ) {}

  one(id: string): Promise<Game | null> {
    return this.loader.latest(id);
  }

  async existingGame(id: string): Promise<Game> {
    const game = await this.one(id);
    if (!game) throw noSuch('game', id);
    return game;
  }

  async lane(number: number): Promise<LaneView> {
    const [head] = await this.store.lanes(checkLane(number));
    return { number, game: head && isInUse(head) ? await this.loader.at(head.game) : null };
  }

  /** Without games, every `game` is null and none is loaded. */
  async lanes({ withGames } = { withGames: true }): Promise<LaneView[]> {
    const heads = (await this.store.lanes()).filter(isInUse);
    if (!withGames) return heads.map(({ number }) => ({ number, game: null }));
    return (await this.#withGames(heads)).map(({ lane, game }) => ({ number: lane.number, game }));
  }

  /** Each lane that has had a game, or only this one, with its last game even if that has left. */
  async lastGames(only?: number): Promise<{ lane: Lane; game: Game }[]> {
    return this.#withGames(await this.store.lanes(only));
  }

  /** The lane whose game this is now, if any. */
  async laneOf(game: Game): Promise<LaneView | null> {
    const { shownOn } = game.event;
    if (!shownOn) return null;
    const [head] = await this.store.lanes(shownOn.lane);
    return holdsGame(head, game.id) ? { number: shownOn.lane, game } : null;
  }

  async page(request: GamesRequest): Promise<GamesPage> {
    const { lane, status, bowlerName, playerId, first, after } = request;
    const listed = await this.store.games({
      ...periodOf(request),
      playerId: playerId == null || isId(playerId) ? playerId : 'nobody',
      lane: lane == null ? null : checkLane(lane),
      status,
      bowlerName: bowlerName == null ? null : checkName(bowlerName),
      before: after == null ? null : readCursor(after),
      limit: checkFirst(first) + 1,
    });
    const games = await this.loader.each(listed.slice(0, first));
    return {
      edges: games.map(([game, { number }]) => ({ cursor: cursorFor(number), game })),
      hasNextPage: listed.length > first,
      hasPreviousPage: after != null,
    };
  }

  async highScores({ ruleset, since, first }: HighScoresRequest): Promise<HighScore[]> {
    const limit = checkFirst(first);
    const listed = await this.store.highScores({ ruleset, since: since?.getTime(), limit });
    return (await this.loader.each(listed)).flatMap(([game, { bowlerId }]) => {
      const bowler = findBowler(game, bowlerId);
      // A game that has lost events may no longer have a card that was listed.
      return bowler?.scorecard.isComplete ? { game, bowler } : [];
    });
  }

  async #withGames(heads: readonly LaneHead[]): Promise<{ lane: Lane; game: Game }[]> {
    const games = await this.loader.each(heads.map((lane) => ({ ...lane.game, lane })));
    return games.map(([game, { lane }]) => ({ lane, game }));
  }
}

function cursorFor(gameNumber: number): string {
  return Buffer.from(`game:${gameNumber}`).toString('base64url');
}

function readCursor(cursor: string): number {
  const digits = /^game:(\d{1,15})$/.exec(Buffer.from(cursor, 'base64url').toString())?.[1];
  if (!digits) throw badInput(`${quote(cursor)} is not a cursor from a page of games.`);
  return Number(digits);
}
