import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SUBJECT } from '../shared/address';
import { isOpenPlay } from '../shared/bowling/games';
import { useMovedTo } from '../shared/bowling/moved';
import { PracticeButton } from '../shared/bowling/practice';
import { useSeries } from '../shared/bowling/series';
import { useCentre, useLane } from '../shared/connection/hooks';
import { GamePanel } from '../shared/scoring/panel';
import { mount, Page, To } from '../shared/ui/page';
import { dateOf, noSuchLane, rulesetTitle } from '../shared/words';
import { ClaimButton } from './claim';
import { MatchPanel } from './match-panel';
import { NewGameButtons, NewGameForm } from './new-game';
import { useOwnEntries, useOwnLane } from './own-lane';
import './scorer.css';
import { SeriesLine } from './series-line';
import { StagePanel } from './stage-panel';

function Scorer({ first }: { first: number }): JSX.Element {
  const { lane, party } = useOwnLane(first);
  const update = useLane(lane);
  const [resumedId, setResumedId] = useState<string>();
  const game = update?.lane?.game;
  const sheet = party?.isAbandoned && game?.id !== resumedId ? undefined : game;
  const newLane = useMovedTo(update, party);
  const centre = useCentre();
  const series = useSeries(sheet, party);
  useOwnEntries(party, game);
  // The form that starts a game is far below its pad.
  useEffect(() => scrollTo(0, 0), [sheet?.id]);
  const fault = !game && noSuchLane(lane, centre?.laneCount);
  if (fault)
    return (
      <Page title="No such lane">
        <p>{fault}</p>
      </Page>
    );
  return (
    <Page
      title={lane === first ? `Lane ${lane}` : `Moved to lane ${lane}`}
      links={{ Display: `lanes/${lane}`, 'All lanes': '' }}
      hasOwnOutbox={!!sheet}
    >
      {update === undefined && <p class="quiet">Connecting…</p>}
      {newLane && (
        <p>
          Moved to <To path={`lanes/${newLane}/score`}>lane {newLane}</To>.
        </p>
      )}
      {update !== undefined && centre !== undefined && !sheet && <NewGameForm lane={lane} />}
      {!sheet && game?.turn && (
        <button type="button" onClick={() => setResumedId(game.id)}>
          Finish the game of {dateOf(game.createdAt)} instead
        </button>
      )}
      {sheet?.matchId && <MatchPanel key={sheet.matchId} matchId={sheet.matchId} lane={lane} />}
      {sheet?.tournamentId && <StagePanel sheet={sheet} lane={lane} />}
      {sheet && isOpenPlay(sheet) && (
        <GamePanel key={sheet.id} sheet={sheet}>
          <NewGameButtons lane={lane} last={sheet} />
        </GamePanel>
      )}
      {sheet && <SeriesLine sheet={sheet} series={series} />}
      {party?.isPractice && !sheet?.turn && <p role="status">Practice: balls do not count yet.</p>}
      {sheet && isOpenPlay(sheet) && <ClaimButton sheet={sheet} series={series} />}
      {party && (
        <div class="row even">
          <PracticeButton {...party} />
        </div>
      )}
      {sheet && (
        <p class="line quiet">
          {rulesetTitle(sheet.ruleset)} rules
          <To path={`games/${sheet.id}`}>Share or print</To>
        </p>
      )}
    </Page>
  );
}

mount(<Scorer first={Number(SUBJECT)} />);
