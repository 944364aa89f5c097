import { checkText } from '../../refusal/checks';
import type { HistoryReader, StoredChange } from '../../store/contract/history';
import type { FieldName } from '../access/rights';
import { type CursorRequest, type Page, pageOf, periodOf, type PeriodRequest } from '../paging';
import { withNames } from './names';

export interface ChangesRequest extends CursorRequest, PeriodRequest {
  readonly about?: string | null;
}

/** A change as people read it. */
export interface ToldChange extends StoredChange {
  readonly summary: string;
}

/** For a mutation that can also take itself back: how the detail that shows which it did ends, and both openings. */
type EitherWay = readonly [detail: string, done: string, takenBack: string];

/** How a summary begins. What was changed follows. */
const OPENINGS: Partial<Record<FieldName, string | EitherWay>> = {
  rollBall: 'Bowled again the end of',
  reportDeck: 'Bowled again the end of',
  createGame: 'Started',
  correctFrame: 'Corrected a frame in',
  undo: 'Undid a change to',
  addBowler: 'Added a bowler to',
  updateBowler: 'Changed a bowler in',
  removeBowler: 'Removed a bowler from',
  stopGame: 'Stopped',
  moveGame: 'Changed the lane of',
  claimBowler: 'Claimed a bowler in',
  offerClaim: 'Showed a code for claiming a bowler in',
  eraseBowler: 'Erased a bowler from',
  openLane: 'Opened',
  moveVisit: 'Moved a party to',
  setPractice: [', practice', 'Started practice on', 'Ended practice on'],
  clearLane: 'Cleared',
  resetPins: 'Reset the pins on',
  setOutOfOrder: [', out of order', 'Took out of service', 'Put back in service'],
  setAllowance: 'Changed the time or the games of',
  callDesk: 'Called the desk to',
  endCall: 'Ended the call of',
  recordScores: 'Added games from elsewhere for',
  removeScore: 'Removed a game from elsewhere for',
  issueToken: 'Issued',
  revokeToken: 'Revoked',
  createPlayer: 'Added the player',
  renamePlayer: 'Renamed a player to',
  setPlayerPublic: 'Changed who may see',
  mergePlayers: 'Merged a player into',
  erasePlayer: 'Erased',
  createLeague: 'Created the league',
  updateLeague: 'Changed the settings of',
  deleteLeague: 'Deleted the league',
  saveTeam: 'Saved a team in',
  saveMember: 'Saved a member of',
  moveMember: 'Moved a member of',
  removeMember: 'Removed a member from',
  withdrawTeam: [', withdrawn from week', 'Withdrew a team from', 'Brought back a team to'],
  adjustStandings: 'Adjusted the standings of',
  reschedule: 'Changed dates in',
  scheduleWeek: 'Changed the schedule of',
  startMatch: 'Started a game in',
  setLineup: 'Changed a line-up in',
  enterScores: 'Entered scores in',
  forfeitMatch: [', forfeit', 'Recorded a forfeit in', 'Took back a forfeit in'],
  moveMatch: 'Moved',
  resetMatch: 'Reset',
  createTournament: 'Created the tournament',
  updateTournament: 'Changed the settings of',
  deleteTournament: 'Deleted the tournament',
  saveEntry: 'Saved an entry in',
  removeEntry: 'Removed an entry from',
  assignLanes: 'Assigned lanes in',
  startStageGames: 'Started games in',
  enterStageScores: 'Entered scores in',
  breakTie: 'Recorded a roll-off in',
  resetStage: 'Reset results in',
};

export async function historyPage(
  store: HistoryReader,
  request: ChangesRequest,
): Promise<Page<ToldChange>> {
  const about = request.about && checkText('An id', request.about);
  return pageOf(
    'change',
    request,
    (range) => store.changes({ ...periodOf(request), ...range, about }),
    (changes) => changes.map(tell),
  );
}

function tell(change: StoredChange): ToldChange {
  const { title, details, more } = withNames(change, ({ text }) => text);
  const rest = more > 0 ? `, with ${more} more details than are listed` : '';
  return {
    ...change,
    details,
    summary: `${openingOf(change)} ${title}${rest}.`,
  };
}

function openingOf({ mutation, details }: StoredChange): string | undefined {
  const opening = OPENINGS[mutation as FieldName];
  if (typeof opening !== 'object') return opening;
  const [ending, done, takenBack] = opening;
  const now = details.find(({ what }) => what.endsWith(ending))?.after;
  return now === null ? takenBack : done;
}
