import { Fragment, type JSX } from 'preact';
import { StartStageGamesDocument, WatchStandingsDocument } from '../../../schema/documents';
import type { Bowler, Game } from '../../game/game';
import { mateOf, pairOf } from '../../game/lane';
import { type Pair, turnOn } from '../../match/pair';
import { useLane, useWatch } from '../shared/connection/hooks';
import { OutboxNotice } from '../shared/outbox/notice';
import type { CardExtras } from '../shared/scoring/bowler-card';
import { UndoLine } from '../shared/scoring/deck';
import { entriesAhead } from '../shared/scoring/enter';
import { modelOf, type Sheet } from '../shared/scoring/model';
import { Scorecards } from '../shared/scoring/panel';
import { RotationButton } from '../shared/scoring/rotation';
import {
  countedInPlaceOf,
  describeEnding,
  describeGameIn,
  describeNext,
  describePlace,
  isCutShortByResult,
  standingOf,
  type Standings,
} from '../shared/tournament/board';
import { FormButton } from '../shared/ui/actions';
import { To } from '../shared/ui/page';
import { STATUS_WORDS } from '../shared/words';
import { PresenceButton } from './in-match';
import { NewGameButtons } from './new-game';
import { isBowling, PairDeck } from './pair-deck';

/** Scores both lanes of a tournament's pair. */
export function StagePanel({ sheet: own, lane }: { sheet: Sheet; lane: number }): JSX.Element {
  const standings = useWatch(WatchStandingsDocument, { gameId: own.id })?.standingsUpdated;
  const other = useLane(mateOf(lane));
  const mate = standings?.entries.find(({ gameId }) => gameId !== own.id)?.gameId;
  if (!standings || (mate && other === undefined)) {
    return (
      <>
        <OutboxNotice />
        <p class="quiet">Connecting…</p>
      </>
    );
  }
  const { tournamentId, stage, gameNumber, crossLane, hasMoreOnPair } = standings;
  const firstLane = pairOf(lane);
  const lanes = [firstLane, firstLane + 1];
  const onOther = other?.lane?.game?.id === mate ? other?.lane?.game : undefined;
  const [odd, even] = lane === firstLane ? [own, onOther] : [onOther, own];
  const modelOn = (sheet: Sheet | null | undefined): Game | undefined =>
    sheet ? modelOf(sheet, entriesAhead(sheet), { id: own.id, gameNumber, crossLane }) : undefined;
  const pair: Pair = [modelOn(odd), modelOn(even)];
  const sheets = [odd, even].flatMap((sheet) => sheet ?? []);
  const isAhead = sheets.some((sheet) => entriesAhead(sheet).length > 0);
  const isStopped = sheets.some(({ status }) => status === 'STOPPED');
  const next = isStopped ? 'Take the game up again' : 'Start the next game';
  return (
    <>
      <PairDeck
        key={lane}
        pair={pair}
        sheets={sheets}
        firstLane={firstLane}
        ownLane={lane}
        turnAt={(number) => turnOn(pair, number)}
        ending={describeEnding(standings, own)}
      />
      {hasMoreOnPair && (isStopped || !isBowling(pair)) && !isAhead && (
        <FormButton
          label={next}
          title={`${next}?`}
          submit="Start it"
          action={(send) => send(StartStageGamesDocument, { tournamentId, stage, lane })}
        >
          <p>The displays go on to whoever bowls here next.</p>
        </FormButton>
      )}
      {standings.entries.some(({ isTied }) => isTied) ? (
        <p>Bowl the roll-off, and have the director record who won it.</p>
      ) : (
        !hasMoreOnPair && !isBowling(pair) && <NewGameButtons lane={lane} />
      )}
      <p dir="auto">
        <To path={`tournaments/${tournamentId}`}>{standings.tournamentName}</To> ·{' '}
        {describeGameIn(standings)}
      </p>
      {[odd, even].map((sheet, side) => {
        const game = pair[side];
        return (
          sheet &&
          game && (
            <Fragment key={sheet.id}>
              <h2>Lane {lanes[side]}</h2>
              <UndoLine sheet={sheet} name={`Undo for lane ${lanes[side]}`} />
              <Scorecards
                sheet={sheet}
                game={game}
                upIds={lanes.map((number) => turnOn(pair, number)?.bowler.id)}
                extrasOf={(bowler) => inStage(standings, sheet, bowler)}
              />
            </Fragment>
          )
        );
      })}
    </>
  );
}

/** A card says how its entry stands, and where it goes next. */
function inStage(standings: Standings, { id: gameId }: Sheet, bowler: Bowler): CardExtras {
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
