import type { Rescheduling } from '../../league/calendar';
import type { Adjustment } from '../../league/league';
import type { RulesInput } from '../../league/rules';
import type { Request } from '../commit/keys';
import type { MemberInput } from './members';

// Each has its mutation's name and arguments.

export interface TeamInput {
  readonly name: string;
  readonly number?: number | null;
  readonly roster: readonly MemberInput[];
}

export type CreateLeague = Readonly<{
  kind: 'createLeague';
  name: string;
  teams: readonly TeamInput[];
  weeks: number;
  firstLane: number;
  firstWeek?: number | null;
  startsOn?: string | null;
  isPublic?: boolean | null;
  rules?: RulesInput | null;
}>;

export type UpdateLeague = Readonly<{
  kind: 'updateLeague';
  name?: string | null;
  firstLane?: number | null;
  isPublic?: boolean | null;
  rules?: RulesInput | null;
}>;

export type AmendLeague = Readonly<{ leagueId: string; expectedVersion?: number | null }> &
  Readonly<
    | UpdateLeague
    | { kind: 'saveTeam'; teamId?: string | null; team: TeamInput }
    | { kind: 'withdrawTeam'; teamId: string; fromWeek?: number | null }
    | { kind: 'saveMember'; member: MemberInput }
    | { kind: 'moveMember'; playerId: string; teamId?: string | null }
    | { kind: 'removeMember'; playerId: string }
    | { kind: 'scheduleWeek'; week: number; teamIds: readonly (string | null)[] }
    | ({ kind: 'reschedule' } & Rescheduling)
    | { kind: 'adjustStandings'; adjustments: readonly Adjustment[] }
  >;

export type LeagueRequest = Request & (CreateLeague | AmendLeague);
