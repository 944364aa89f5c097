import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mount, Page, To } from '../shared/ui/page';
import { SUBJECT } from '../shared/address';
import { movedTo } from '../shared/bowling/moved';
import { PracticeButton } from '../shared/bowling/practice';
import { useLane } from '../shared/connection/hooks';
import { startOutbox } from '../shared/scoring/outbox';
import { OutboxNotice } from '../shared/scoring/outbox-notice';
import { GamePanel } from '../shared/scoring/panel';
import { dateOf, rulesetTitle } from '../shared/words';
import { ClaimButton } from './claim';
import { MatchPanel } from './match-panel';
import { NewGameButtons, NewGameForm } from './new-game';
import { useOwnLane } from './own-lane';
import './scorer.css';

function Scorer({ first }: { first: number }): JSX.Element {
  const { lane, party } = useOwnLane(first);
  const update = useLane(lane);
  const [resumedId, setResumedId] = useState<string>();
  const game = update?.lane?.game;
  const sheet = party?.isAbandoned && game?.id !== resumedId ? undefined : game;
  const newLane = !party?.visit && movedTo(update);
  return (
    <Page title={`Lane ${lane}`} links={{ Display: `lanes/${lane}`, 'All lanes': '' }}>
      {!sheet && <OutboxNotice />}
      {update === undefined && <p class="quiet">Connecting…</p>}
      {lane !== first && <p role="status">Your party has moved to lane {lane}.</p>}
      {newLane && (
        <p>
          The game has moved to <To path={`lanes/${newLane}/score`}>lane {newLane}</To>.
        </p>
      )}
      {party?.isPractice && (
        <p role="status">
          Practice: the pinsetter's balls do not count. A ball entered here ends it.
        </p>
      )}
      {update !== undefined && !sheet && <NewGameForm lane={lane} />}
      {!sheet && game?.turn && (
        <button type="button" onClick={() => setResumedId(game.id)}>
          Finish the game of {dateOf(game.createdAt)} instead
        </button>
      )}
      {sheet?.matchId && <MatchPanel key={sheet.matchId} matchId={sheet.matchId} lane={lane} />}
      {sheet && !sheet.matchId && (
        <GamePanel key={sheet.id} sheet={sheet}>
          <NewGameButtons lane={lane} last={sheet} />
        </GamePanel>
      )}
      {sheet && !sheet.matchId && <ClaimButton sheet={sheet} />}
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

startOutbox();
mount(<Scorer first={Number(SUBJECT)} />);
