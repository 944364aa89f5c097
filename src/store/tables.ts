import type { Generated } from 'kysely';
import type { GameStatus } from '../game/game';
import type { Lane } from '../game/lane';
import type { Role } from './contract/tokens';

/** The tables as the latest migration leaves them. */
export interface Tables {
  live_lanes_migrations: { number: number };
  /** Always one row. */
  installation: { id: number; needs_staff_token: number; erasures: number };
  events: {
    game_id: string;
    version: number;
    at: number;
    actor: string | null;
    change: string;
    lane_number: number | null;
    lane_version: number | null;
    vacated_lane: number | null;
    vacated_version: number | null;
  };
  receipts: { key: string; fingerprint: string; subject: string; version: number | null };
  players: { id: string; name: string; search_key: string; is_erased: number };
  tokens: {
    number: Generated<number>;
    id: string;
    signer: string;
    role: Role;
    label: string;
    lane: number | null;
    game_id: string | null;
    ends_with_visit: number;
    expires_at: number;
  };
  leagues: {
    number: Generated<number>;
    id: string;
    version: number;
    changed_at: number;
    search_key: string;
    body: string;
  };
  league_players: { league_id: string; player_id: string };
  matches: {
    id: string;
    league_id: string;
    version: number;
    changed_at: number;
    fixture_version: number;
    fixture_changed_at: number;
    /** A projection of `body` and the match's games. */
    fixture: string;
    body: string;
  };

  // Projections, which can be made again from `events`.
  games: {
    number: Generated<number>;
    id: string;
    version: number;
    created_at: number;
    changed_at: number;
  };
  lanes: { number: number; version: number; game_id: string; state: Lane['state'] };
  /** A row for each name and each player in a game, and one for neither, so that one query serves any filter. */
  listings: { game_number: number; name: string; lane_number: number | null; status: GameStatus };
  scores: {
    game_number: number;
    bowler_id: string;
    ruleset: string;
    score: number;
    finished_at: number;
    finished_version: number;
  };
  /** Where to look when a player is erased. */
  appearances: { player_id: string; game_number: number };
  tallies: {
    player_id: string;
    finished_at: number;
    bowler_id: string;
    game_number: number;
    tally: string;
  };
}

export type DataTable = Exclude<keyof Tables, 'live_lanes_migrations'>;

export const PRIMARY_KEYS: { [Table in DataTable]: (keyof Tables[Table])[] } = {
  games: ['number'],
  installation: ['id'],
  events: ['game_id', 'version'],
  receipts: ['key'],
  lanes: ['number'],
  listings: ['game_number', 'name'],
  scores: ['game_number', 'bowler_id'],
  appearances: ['player_id', 'game_number'],
  tallies: ['player_id', 'finished_at', 'bowler_id'],
  players: ['id'],
  tokens: ['number'],
  leagues: ['number'],
  league_players: ['league_id', 'player_id'],
  matches: ['id'],
};

export const DATA_TABLES = Object.keys(PRIMARY_KEYS) as DataTable[];

export const NUMBERED_TABLES: readonly string[] = ['games', 'tokens', 'leagues'];
