import type { Sheet } from '../../../client/model';
import type { ScoringFragment } from '../../../client/operations.generated';
import type { Bowler } from '../../../game/game';
import type { Send } from '../../connection/action';
import type { CardExtras } from '../../scoring/bowler-card';
import { RotationButton } from '../../scoring/rotation';
import { To } from '../../shell/page';
import {
  countedInPlaceOf,
  describeEnding,
  describeGameIn,
  describeNext,
  describePlace,
  isCutShortByResult,
  standingOf,
  type Standings,
} from '../../tournament/board';
import { StartStageGamesDocument } from '../../tournament/operations.generated';
import { STATUS_WORDS } from '../../ui/words';
import { PresenceButton } from './in-match';
import type { Competition } from './pair-panel';

export function inStage(
  standings: Standings,
  { lane: { number: lane }, games }: ScoringFragment,
): Competition {
  const { tournamentId, stage, hasMoreOnPair } = standings;
  const isStopped = games.some(({ status }) => status === 'STOPPED');
  const isDue = hasMoreOnPair && (isStopped || games.every(({ turn }) => !turn));
  const next = {
    label: isStopped ? 'Take the game up again' : 'Start the next game',
    words: 'The displays go on to whoever bowls here next.',
    start: (send: Send) => send(StartStageGamesDocument, { tournamentId, stage, lane }),
  };
  return {
    ending: describeEnding(standings, { status: isStopped ? 'STOPPED' : 'COMPLETE' }),
    next: isDue ? next : undefined,
    advice: standings.entries.some(({ isTied }) => isTied)
      ? 'Bowl the roll-off, and have the director record who won it.'
      : undefined,
    link: (
      <>
        <To path={`tournaments/${tournamentId}`}>{standings.tournamentName}</To>
        {describeGameIn(standings)}
      </>
    ),
    sideOn: (number) =>
      games.some(({ laneNumber }) => laneNumber === number)
        ? { name: `lane ${number}`, heading: <h2>Lane {number}</h2> }
        : undefined,
    extrasOf: (sheet, bowler) => extrasOf(standings, sheet, bowler),
  };
}

/** A card says how its entry stands, and where it goes next. */
function extrasOf(standings: Standings, { id: gameId }: Sheet, bowler: Bowler): CardExtras {
  const standing = standingOf(standings, bowler.id);
  const team = standing && standing.bowlerIds.length > 1 && standing.name;
  const instead = countedInPlaceOf(bowler, standings);
  const isEntered = instead?.entered !== undefined;
  const notes = [
    isEntered
      ? `From paper: ${instead.entered}`
      : isCutShortByResult(bowler, standing)
        ? ''
        : STATUS_WORDS[bowler.status],
    team,
    standing && describePlace(standing),
    standing && describeNext(standing),
  ];
  return {
    note: notes.filter(Boolean).join(' · '),
    ...(instead && { total: (instead.entered ?? 0) + instead.handicap }),
    edit: (
      <>
        <RotationButton gameId={gameId} bowler={bowler} />
        {!bowler.scorecard.isComplete && !isEntered && !isCutShortByResult(bowler, standing) && (
          <PresenceButton gameId={gameId} bowler={bowler} isBack={false} />
        )}
      </>
    ),
  };
}
