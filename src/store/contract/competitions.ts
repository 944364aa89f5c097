import type { Player } from '../../game/player';
import type { Search } from './players';

/** What leagues and tournaments share: a name to be found by, who may read them, and the players they name. */
export type CompetitionKind = 'league' | 'tournament';

/** If the database loses changes, a version is used again, but with another stamp. */
export interface Head {
  readonly id: string;
  readonly version: number;
  readonly stamp: number;
}

export interface CompetitionReader {
  /** Their ids, last created first. */
  searchCompetitions(
    kind: CompetitionKind,
    search: Search,
    among?: readonly string[],
  ): Promise<string[]>;
  /** The ids of those that have ever named a player, in order, or only of those that they are a member of. */
  competitionsOf(kind: CompetitionKind, playerId: string, asMember?: boolean): Promise<string[]>;
  /** Those of these that exist, and whether each is public. */
  publicityOf(
    kind: CompetitionKind,
    ids: readonly string[],
  ): Promise<{ id: string; isPublic: boolean }[]>;
  playersOf(kind: CompetitionKind, id: string): Promise<Player[]>;
}

export interface CompetitionWriter {
  addPlayersTo(kind: CompetitionKind, id: string, playerIds: readonly string[]): Promise<void>;
  /** Of those whom it has named, these are its members now. */
  setMembers(kind: CompetitionKind, id: string, playerIds: ReadonlySet<string>): Promise<void>;
  removePlayerFrom(kind: CompetitionKind, id: string, playerId: string): Promise<void>;
  /** Raises the version of each that names a player, and returns their ids. */
  touchCompetitionsOf(kind: CompetitionKind, playerId: string): Promise<string[]>;
}
