import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { rulesetTitle } from '../../../scoring/rulesets';
import { whatIsLeft } from '../../bowling/allowance';
import { isOpenPlay } from '../../bowling/games';
import { useMovedTo } from '../../bowling/moved';
import { PracticeButton } from '../../bowling/practice';
import { useSeries } from '../../bowling/series';
import { SUBJECT } from '../../browser/address';
import { useCentre, useNow } from '../../connection/hooks';
import { GamePanel } from '../../scoring/panel';
import { mount, Page, To } from '../../shell/page';
import { dateOf, noSuchLane } from '../../ui/words';
import { ClaimButton } from './claim';
import { CallButton, whyClosed } from './desk';
import { inMatch } from './in-match';
import { inStage } from './in-stage';
import { NewGameButtons, NewGameForm } from './new-game';
import { useOwnEntries, useOwnPair } from './own-lane';
import { PairPanel } from './pair-panel';
import './scorer.css';
import { SeriesLine } from './series-line';

function Scorer({ first }: { first: number }): JSX.Element {
  const { lane, pair } = useOwnPair(first);
  const party = pair?.lane;
  const [resumedId, setResumedId] = useState<string>();
  const game = pair?.games.find(({ laneNumber }) => laneNumber === lane);
  const sheet = party?.isAbandoned && game?.id !== resumedId ? undefined : game;
  const newLane = useMovedTo(pair);
  const centre = useCentre();
  const series = useSeries(sheet, party);
  useOwnEntries(party, game);
  const left = whatIsLeft(party?.visit, sheet, useNow());
  const closed = whyClosed(party, left?.isSpent, centre?.deskOpensLanes);
  const closedNotice = closed && party && (
    <>
      <p class="asks" role="status">
        <bdi>{closed}</bdi>
      </p>
      <CallButton {...party} />
    </>
  );
  const competition = pair?.match
    ? inMatch(pair.match)
    : pair?.standings && inStage(pair.standings, pair);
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
      {!pair && <p class="quiet">Connecting…</p>}
      {newLane && (
        <p>
          Moved to <To path={`lanes/${newLane}/score`}>lane {newLane}</To>.
        </p>
      )}
      {left && (
        <p class={left.isEnding ? 'warning' : 'quiet'} role="status">
          {left.words}
        </p>
      )}
      {pair && centre !== undefined && !sheet && (closedNotice || <NewGameForm lane={lane} />)}
      {!sheet && game?.turn && (
        <button type="button" onClick={() => setResumedId(game.id)}>
          Finish the game of {dateOf(game.createdAt)} instead
        </button>
      )}
      {sheet && pair && competition && (
        <PairPanel key={lane} pair={pair} competition={competition} />
      )}
      {sheet && isOpenPlay(sheet) && (
        <GamePanel key={sheet.id} sheet={sheet} isPractice={party?.isPractice} lane={party}>
          {closedNotice || <NewGameButtons lane={lane} last={sheet} />}
        </GamePanel>
      )}
      {sheet && <SeriesLine sheet={sheet} series={series} />}
      {party?.isPractice && !sheet?.turn && <p role="status">Practice: balls do not count yet.</p>}
      {sheet && isOpenPlay(sheet) && <ClaimButton sheet={sheet} series={series} />}
      {party && (
        <div class="row even">
          {(!closed || party.isPractice || competition) && <PracticeButton {...party} />}
          {(!closed || sheet?.turn || (sheet && !isOpenPlay(sheet))) && <CallButton {...party} />}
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
