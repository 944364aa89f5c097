import type { JSX } from 'preact';
import { mount, Page, To } from '../shared/ui/page';
import { SUBJECT } from '../shared/address';
import { movedTo } from '../shared/bowling/moved';
import { useLane } from '../shared/connection/hooks';
import { startOutbox } from '../shared/scoring/outbox';
import { OutboxNotice } from '../shared/scoring/outbox-notice';
import { GamePanel } from '../shared/scoring/panel';
import { rulesetTitle } from '../shared/words';
import { MatchPanel } from './match-panel';
import { NewGameButtons, NewGameForm } from './new-game';
import './scorer.css';

function Scorer({ lane }: { lane: number }): JSX.Element {
  const update = useLane(lane);
  const sheet = update?.lane?.game;
  const newLane = movedTo(update);
  return (
    <Page title={`Lane ${lane}`} links={{ Display: `lanes/${lane}`, 'All lanes': '' }}>
      {!sheet && <OutboxNotice />}
      {update === undefined && <p class="quiet">Connecting…</p>}
      {newLane && (
        <p>
          The game has moved to <To path={`lanes/${newLane}/score`}>lane {newLane}</To>.
        </p>
      )}
      {update !== undefined && !sheet && <NewGameForm lane={lane} />}
      {sheet?.matchId && <MatchPanel key={sheet.matchId} matchId={sheet.matchId} lane={lane} />}
      {sheet && !sheet.matchId && (
        <GamePanel key={sheet.id} sheet={sheet}>
          <NewGameButtons lane={lane} last={sheet} />
        </GamePanel>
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
mount(<Scorer lane={Number(SUBJECT)} />);
