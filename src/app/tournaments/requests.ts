import type { LanesInput } from '../../tournament/changes/assign-lanes';
import type { RollOffInput } from '../../tournament/changes/break-tie';
import type { ScoreInput } from '../../tournament/changes/enter-scores';
import type { StartInput } from '../../tournament/changes/ready';
import type { Settings } from '../../tournament/changes/settings';
import type { Request } from '../commit/keys';

// Each has its mutation's name and arguments.

export interface EntryInput {
  readonly name?: string | null;
  readonly members: readonly {
    readonly name?: string | null;
    readonly playerId?: string | null;
    readonly average?: number | null;
  }[];
}

export interface CreateTournament extends Request, Settings {
  readonly kind: 'createTournament';
  readonly entries: readonly EntryInput[];
}

export interface SaveEntry {
  readonly entryId?: string | null;
  readonly entry?: EntryInput | null;
  readonly isWithdrawn?: boolean | null;
}

export type AmendTournament = Request & { readonly tournamentId: string } & Readonly<
    | ({ kind: 'updateTournament' } & Settings)
    | { kind: 'deleteTournament' }
    | ({ kind: 'saveEntry' } & SaveEntry)
    | { kind: 'removeEntry'; entryId: string }
    | ({ kind: 'assignLanes' } & LanesInput)
    | ({ kind: 'startStageGames' } & StartInput)
    | { kind: 'enterStageScores'; stage: number; scores: readonly ScoreInput[] }
    | ({ kind: 'breakTie' } & RollOffInput)
    | { kind: 'resetStage'; stage: number; duel?: number | null }
  >;
