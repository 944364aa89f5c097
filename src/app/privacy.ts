import { gameAt, idOf } from '../game/game';
import { isInUse } from '../game/lane';
import { Refusal } from '../refusal/refusal';
import type { CompetitionKind } from '../store/contract/competitions';
import type { Store } from '../store/contract/store';
import { type Caller, isStaff, type Token, tokenOf } from './access/caller';
import { organises, playersKnownTo } from './access/organiser';
import { checkRole, type FieldName, forbidden, mayNot } from './access/rights';
import { laneOf } from './commit/party';
import type { GameLoader } from './game-loader';
import { isId } from './ids';
import type { Feed, Versioned } from './live/feed';
import type { WakeUpListener } from './live/wake-ups';
import type { ListedTokens } from './tokens/listed';

export type Kind = 'player' | CompetitionKind;

/** One caller's use of a field that is about one player, league or tournament. */
export interface Reading {
  readonly caller: Caller;
  readonly field: FieldName;
  readonly kind: Kind;
  readonly id: string;
}

/** Shows those who may not read everything what is public, and what is their own. */
export class Privacy implements WakeUpListener {
  readonly #followed = new Map<Pick<Feed<Versioned>, 'isOpen' | 'close'>, Reading>();

  constructor(
    private readonly store: Store,
    private readonly loader: GameLoader,
    private readonly tokens: ListedTokens,
  ) {}

  /** The ids that a caller may read besides what is public; undefined if they may read everything. */
  async ownIds(caller: Caller, field: FieldName, kind: Kind): Promise<string[] | undefined> {
    if (checkRole(caller, field) === 'all') return undefined;
    const held = tokenOf(caller);
    const token = held && (await this.tokens.find(held.id));
    if (token?.role === 'ORGANISER') return this.#ofOrganiser(token, field, kind);
    const playerId = token?.playerId;
    if (playerId)
      return kind === 'player' ? [playerId] : this.store.competitionsOf(kind, playerId, true);
    return token && kind !== 'player' ? this.#onLaneOf(token, kind) : [];
  }

  /** What does not exist passes, so that the answer can say so. */
  async check(reading: Reading): Promise<void> {
    if (checkRole(reading.caller, reading.field) === 'all') return;
    const isPublic = (await this.#publicity(reading.kind, [reading.id])).get(reading.id);
    if (isPublic === false && !(await this.#mayReadPrivate(reading)))
      throw mayNot(reading.caller, reading.field);
  }

  /** Checks, and ends the feed with the same refusal once the right is lost. It completes if the subject goes. */
  async follow<T extends Versioned>(
    reading: Reading,
    start: () => Promise<Feed<T>>,
  ): Promise<Feed<T>> {
    await this.check(reading);
    const feed = await start();
    this.#followed.set(feed, reading);
    return feed;
  }

  async sweep(): Promise<void> {
    for (const feed of this.#followed.keys()) if (!feed.isOpen) this.#followed.delete(feed);
    for (const kind of ['player', 'league', 'tournament'] as const) {
      const followed = [...this.#followed].filter(([, reading]) => reading.kind === kind);
      const publicity = await this.#publicity(kind, [...new Set(followed.map(([, { id }]) => id))]);
      for (const [feed, reading] of followed) {
        const isPublic = publicity.get(reading.id);
        if (isPublic === undefined) feed.close();
        else if (!isPublic && !(await this.#mayReadPrivate(reading)))
          feed.close(mayNot(reading.caller, reading.field));
      }
    }
  }

  /** Games bowled elsewhere are only for their player and the staff, even if the player is public. */
  async checkWithOwn(caller: Caller, field: FieldName, playerId: string): Promise<void> {
    const token = tokenOf(caller);
    if (isStaff(caller) || (token && (await this.tokens.find(token.id))?.playerId === playerId))
      return;
    const code = token ? 'FORBIDDEN' : 'UNAUTHENTICATED';
    throw new Refusal(
      code,
      `${field}(withOwn: true) is only for the player's own pass, and staff.`,
    );
  }

  /** An organiser's history is that of its competition, its matches and its games. Returns what to list the changes of. */
  async subjectOfHistory(
    caller: Caller,
    about: string | null | undefined,
  ): Promise<string | null | undefined> {
    if (caller.role !== 'ORGANISER') return about;
    const own = caller.leagueId ?? caller.tournamentId;
    if (!about || about === own) return own;
    const game = await this.loader.latest(about);
    const link = game
      ? gameAt(game, 1).competition
      : isId(about) && { kind: 'match' as const, id: about };
    if (link && (await organises(this.store, caller, link))) return about;
    throw forbidden(
      "An organiser's token may only read the history of its own league or tournament.",
    );
  }

  /** It may know who its members are, but not what they have bowled elsewhere. */
  async #ofOrganiser(token: Token, field: FieldName, kind: Kind): Promise<string[]> {
    if (kind !== 'player') return [token[`${kind}Id`] ?? []].flat();
    return ['player', 'players', 'leagues', 'tournaments'].includes(field)
      ? playersKnownTo(this.store, token)
      : [];
  }

  async #mayReadPrivate({ caller, field, kind, id }: Reading): Promise<boolean> {
    return (await this.ownIds(caller, field, kind))?.includes(id) ?? true;
  }

  /** Whether each of these that exists is public. */
  async #publicity(kind: Kind, named: readonly string[]): Promise<Map<string, boolean>> {
    const ids = named.filter(isId);
    const found =
      kind !== 'player'
        ? await this.store.publicityOf(kind, ids)
        : (await this.store.players(ids)).filter(({ isErased }) => !isErased);
    return new Map(found.map(({ id, isPublic }) => [id, isPublic]));
  }

  async #onLaneOf(token: Token, kind: CompetitionKind): Promise<string[]> {
    const lane = await laneOf(this.store, token);
    if (!lane?.head) return [];
    const isTheirs = lane.occupancy.visit?.gameIds.includes(lane.head.gameId) ?? isInUse(lane.head);
    const game = isTheirs ? await this.loader.at(lane.head.game) : undefined;
    const ids = [idOf(kind === 'league' ? 'match' : kind, game) ?? []].flat();
    return kind === 'league'
      ? (await this.store.matches(ids)).map(({ match }) => match.leagueId)
      : ids;
  }
}
