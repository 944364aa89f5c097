import { type JSX, render } from 'preact';
import '../shared/ui/base.css';
import { ConnectionNotice } from '../shared/connection/connection-notice';
import { laneOfPage, useLane } from '../shared/connection/page';
import { Celebration } from './celebration';
import './display.css';
import { ScoreSheet } from './score-sheet';
import { StatusBar } from './status-bar';

function Display({ lane }: { lane: number }): JSX.Element {
  const picture = useLane(lane);
  return (
    <main>
      {picture ? (
        <>
          <ScoreSheet lane={lane} game={picture.game} />
          <StatusBar {...picture} />
          <Celebration news={picture.news} />
        </>
      ) : (
        <div class="idle">
          <h1>Lane {lane}</h1>
          <p class="quiet">{picture === null ? 'Ready when you are' : 'Connecting…'}</p>
        </div>
      )}
      <ConnectionNotice />
    </main>
  );
}

document.title = `Lane ${laneOfPage()} · Live Lanes`;
render(<Display lane={laneOfPage()} />, document.body);
