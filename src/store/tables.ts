import type { Generated } from 'kysely';
import type { GameStatus } from '../game/game';
import type { Lane } from '../game/lane';
import type { PlayKind } from './contract/lanes';
import type { Role } from './contract/tokens';

interface CompetitionRow {
  number: Generated<number>;
  id: string;
  version: number;
  changed_at: number;
  search_key: string;
  is_public: number;
  body: string;
}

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
  players: {
    id: string;
    name: string;
    search_key: string;
    is_erased: number;
    is_public: number;
    /** The visit, or the game's token, of the guest who added them. */
    created_by: string | null;
    /** As JSON. */
    former_names: string | null;
    merged_into: string | null;
  };
  tokens: {
    number: Generated<number>;
    id: string;
    signer: string;
    role: Role;
    label: string;
    lane: number | null;
    game_id: string | null;
    visit_id: string | null;
    player_id: string | null;
    expires_at: number;
    league_id: string | null;
    tournament_id: string | null;
    renews_ms: number | null;
    issuer_id: string | null;
    issuer_role: Role | null;
    used_at: number | null;
  };
  /** `digest` is that of the device's secret. */
  pairings: {
    code: string;
    digest: string;
    address: string;
    expires_at: number;
    token_id: string | null;
    page: string | null;
  };
  past_visits: { id: string; lane: number; opened_at: number; ended_at: number };
  /** Games bowled elsewhere. `balls` and `tally` are JSON. */
  own_scores: {
    id: string;
    player_id: string;
    at: number;
    place: string | null;
    balls: string | null;
    tally: string;
  };
  /** Each lets its bearer claim one bowler. Only its digest is kept. */
  tickets: { digest: string; bowler_id: string; expires_at: number };
  leagues: CompetitionRow;
  tournaments: CompetitionRow;
  /** A lane's machine, practice and visit. Without a visit, all from `visit_id` on are null. */
  occupancies: {
    number: number;
    version: number;
    active_at: number;
    is_practice: number;
    /** These two, and `allowance`, as JSON. */
    machine: string | null;
    desk_call: string | null;
    visit_id: string | null;
    label: string | null;
    opened_at: number | null;
    allowance: string | null;
    /** With a space between them. */
    game_ids: string | null;
  };
  /** These two list everyone who has ever been named, so that an erasure finds them. */
  league_players: { league_id: string; player_id: string; is_member: Generated<number> };
  tournament_players: { tournament_id: string; player_id: string; is_member: Generated<number> };
  changes: {
    number: Generated<number>;
    at: number;
    actor: string | null;
    token_id: string | null;
    mutation: string;
    body: string;
  };
  change_subjects: { subject: string; change_number: number };
  jobs: { change_number: number; body: string };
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
  lanes: {
    number: number;
    version: number;
    game_id: string;
    state: Lane['state'];
    active_at: number;
  };
  /** A row for each name that a game has had and each player in it, and one for neither, so that one query serves any filter. */
  listings: { game_number: number; name: string; lane_number: number | null; status: GameStatus };
  scores: {
    game_number: number;
    bowler_id: string;
    ruleset: string;
    score: number;
    finished_at: number;
    finished_version: number;
    player_id: string | null;
  };
  /** Every game whose log names a player. `linked_at` is null once they are no longer in it. */
  appearances: { player_id: string; game_number: number; linked_at: number | null };
  tallies: {
    player_id: string;
    finished_at: number;
    bowler_id: string;
    game_number: number;
    tally: string;
    is_counted: number;
  };
  /** For each game that has had a lane and a ball: how many of its cards have one. */
  plays: { game_number: number; lane: number; began_at: number; kind: PlayKind; cards: number };
  summaries: {
    tournament_id: string;
    game_id: string;
    version: number;
    changed_at: number;
    /** Null once the game has left the tournament. */
    summary: string | null;
  };
}

export type DataTable = Exclude<keyof Tables, 'live_lanes_migrations'>;

export const PRIMARY_KEYS: { [Table in DataTable]: (keyof Tables[Table])[] } = {
  games: ['number'],
  installation: ['id'],
  events: ['game_id', 'version'],
  receipts: ['key'],
  lanes: ['number'],
  occupancies: ['number'],
  listings: ['game_number', 'name'],
  scores: ['game_number', 'bowler_id'],
  appearances: ['player_id', 'game_number'],
  tallies: ['player_id', 'finished_at', 'bowler_id'],
  players: ['id'],
  tokens: ['number'],
  tickets: ['digest'],
  leagues: ['number'],
  league_players: ['league_id', 'player_id'],
  matches: ['id'],
  tournaments: ['number'],
  tournament_players: ['tournament_id', 'player_id'],
  summaries: ['tournament_id', 'game_id'],
  changes: ['number'],
  change_subjects: ['subject', 'change_number'],
  jobs: ['change_number'],
  pairings: ['code'],
  past_visits: ['id'],
  plays: ['game_number'],
  own_scores: ['id'],
};

export const DATA_TABLES = Object.keys(PRIMARY_KEYS) as DataTable[];

export const NUMBERED_TABLES: readonly string[] = [
  'games',
  'tokens',
  'leagues',
  'tournaments',
  'changes',
];
