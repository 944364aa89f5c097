import { type JSX, render } from 'preact';
import '../shared/ui/base.css';
import { ConnectionNotice } from '../shared/connection/connection-notice';
import { laneOfPage, switchToken, useLane } from '../shared/connection/page';
import { TokenDialog } from '../shared/connection/token-dialog';
import { ActionsContext, useNewActions } from './actions';
import { ignoreDoubleTaps } from './double-taps';
import { GamePanel } from './game-panel';
import { NewGameForm } from './new-game';
import './scorer.css';

function Scorer({ lane }: { lane: number }): JSX.Element {
  const picture = useLane(lane);
  const actions = useNewActions();
  const { refusal, dismiss } = actions;
  const takeToken = (token: string): void => {
    dismiss();
    switchToken(token);
  };

  return (
    <ActionsContext.Provider value={actions}>
      <header class="heading">
        <h1>Lane {lane}</h1>
        <a href={`/lanes/${lane}`}>Display</a>
        <a href="/">All lanes</a>
      </header>
      <main>
        {picture === undefined && <p class="quiet">Connecting…</p>}
        {picture === null && <NewGameForm lane={lane} />}
        {picture && <GamePanel key={picture.game.id} lane={lane} {...picture} />}
        {(refusal?.code === 'UNAUTHENTICATED' || refusal?.code === 'FORBIDDEN') && (
          <TokenDialog reason={refusal.message} onToken={takeToken} onClose={dismiss} />
        )}
        <ConnectionNotice
          note={
            actions.isBusy
              ? 'Your last tap is waiting to be sent, so keep this page open.'
              : undefined
          }
        />
      </main>
    </ActionsContext.Provider>
  );
}

ignoreDoubleTaps();
document.title = `Lane ${laneOfPage()} scorer · Live Lanes`;
render(<Scorer lane={laneOfPage()} />, document.body);
