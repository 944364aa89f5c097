import type { Player } from '../../game/player';
import type { Search } from './players';

/** What leagues and tournaments share: a name to be found by, who may read them, and the players they name. */
export type Competition = 'league' | 'tournament';

/** If the database loses changes, a version is used again, but with another stamp. */
export interface Head {
  readonly id: string;
  readonly version: number;
  readonly stamp: number;
}

export interface CompetitionReader {
  /** Their ids, last created first. */
  searchCompetitions(
    kind: Competition,
    search: Search,
    among?: readonly string[],
  ): Promise<string[]>;
  /** The ids of those that name a player, in order. A league names everyone whom it ever has. */
  competitionsOf(kind: Competition, playerId: string): Promise<string[]>;
  /** Those of these that exist, and whether each is public. */
  publicityOf(
    kind: Competition,
    ids: readonly string[],
  ): Promise<{ id: string; isPublic: boolean }[]>;
  playersOf(kind: Competition, id: string): Promise<Player[]>;
}

export interface CompetitionWriter {
  addPlayersTo(kind: Competition, id: string, playerIds: readonly string[]): Promise<void>;
  removePlayerFrom(kind: Competition, id: string, playerId: string): Promise<void>;
  /** Raises the version of each that names a player, and returns their ids. */
  touchCompetitionsOf(kind: Competition, playerId: string): Promise<string[]>;
}
