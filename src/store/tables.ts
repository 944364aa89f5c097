import type { Generated } from 'kysely';
import type { GameStatus } from '../game/game';
import type { Lane } from '../game/lane';

/** The tables as the latest migration leaves them. */
export interface Tables {
  live_lanes_migrations: { number: number };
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

  // Projections, which can be made again from `events`.
  games: { number: Generated<number>; id: string; version: number; changed_at: number };
  lanes: { number: number; version: number; game_id: string; state: Lane['state'] };
  /** A row for each name in a game, and one with no name, so that one query serves any filter. */
  listings: { game_number: number; name: string; lane_number: number | null; status: GameStatus };
  scores: {
    game_number: number;
    bowler_id: string;
    ruleset: string;
    score: number;
    finished_at: number;
    finished_version: number;
  };
}

export type DataTable = Exclude<keyof Tables, 'live_lanes_migrations'>;

export const PRIMARY_KEYS: { [Table in DataTable]: (keyof Tables[Table])[] } = {
  games: ['number'],
  events: ['game_id', 'version'],
  receipts: ['key'],
  lanes: ['number'],
  listings: ['game_number', 'name'],
  scores: ['game_number', 'bowler_id'],
};

export const DATA_TABLES = Object.keys(PRIMARY_KEYS) as DataTable[];
