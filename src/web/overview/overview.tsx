import { type JSX, render } from 'preact';
import { useState } from 'preact/hooks';
import '../shared/ui/base.css';
import { ConnectionNotice } from '../shared/connection/connection-notice';
import { useAllLanes } from '../shared/connection/all-lanes';
import { submitting } from '../shared/ui/submitting';
import { HighScores } from './high-scores';
import { LaneCard } from './lane-card';
import './overview.css';

function Overview(): JSX.Element {
  const [scoresRevision, setScoresRevision] = useState(0);
  const games = useAllLanes(({ event, isSnapshot }) => {
    const finishesNoCard = !isSnapshot && event.kind === 'BALL_ROLLED' && event.frameNumber !== 10;
    if (!finishesNoCard) setScoresRevision((revision) => revision + 1);
  });

  return (
    <>
      <header>
        <h1>Live Lanes</h1>
        <OpenLane />
        <a href="/graphql">API playground</a>
      </header>
      <main>
        <div class="lanes">
          {[...(games ?? [])]
            .sort(([a], [b]) => a - b)
            .map(([lane, game]) => (
              <LaneCard key={lane} lane={lane} game={game} />
            ))}
          {games?.size === 0 && <NoGames />}
        </div>
        <HighScores revision={scoresRevision} />
        <ConnectionNotice />
      </main>
    </>
  );
}

/** Only lanes with a game have a card. This is the way to any other. */
function OpenLane(): JSX.Element {
  const [lane, setLane] = useState('');
  const open = (): void => location.assign(`/lanes/${Number(lane)}/score`);
  return (
    <form onSubmit={submitting(open)}>
      <input
        type="number"
        required
        min={1}
        max={999}
        placeholder="Lane"
        aria-label="Lane"
        value={lane}
        onInput={(event) => setLane(event.currentTarget.value)}
      />
      <button>Open its scorer</button>
    </form>
  );
}

function NoGames(): JSX.Element {
  return (
    <section class="card no-games">
      <h2>No games yet</h2>
      <p>
        <a href="/lanes/1/score">Start one on lane 1's scorer</a>, and watch it on{' '}
        <a href="/lanes/1">lane 1's display</a>. Any lane from 1 to 999 works the same way.
      </p>
    </section>
  );
}

render(<Overview />, document.body);
