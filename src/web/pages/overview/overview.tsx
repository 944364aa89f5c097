import type { JSX } from 'preact';
import { MAX_LANE } from '../../../game/checks';
import { addressOf } from '../../browser/address';
import { useAllLanes } from '../../connection/all-lanes';
import { Card, mount, Page, To } from '../../shell/page';
import { submitting } from '../../ui/fields';
import { HighScores } from './high-scores';
import { LaneCard } from './lane-card';
import './overview.css';

/** More than this are drawn smaller, so that forty fit on a television. */
const ROOMY_LANES = 12;

function Overview(): JSX.Element {
  const lanes = useAllLanes();
  const games = [...(lanes?.values() ?? [])]
    .sort((a, b) => a.number - b.number)
    .flatMap(({ number, game, isAbandoned }) => (game && !isAbandoned ? { number, game } : []));
  return (
    <Page
      title="Live Lanes"
      links={{
        Leagues: 'leagues',
        Tournaments: 'tournaments',
        Me: 'me',
        Desk: 'desk',
        'API playground': 'graphql',
      }}
    >
      <div class="overview">
        <div class="stack">
          <HighScores />
          <OpenLane />
        </div>
        <div class={games.length > ROOMY_LANES ? 'lanes compact' : 'lanes'}>
          {games.map(({ number, game }) => (
            <LaneCard key={number} lane={number} game={game} />
          ))}
          {lanes && games.length === 0 && <NoGames />}
        </div>
      </div>
    </Page>
  );
}

/** Only lanes with a game have a card. This is the way to any other. */
function OpenLane(): JSX.Element {
  return (
    <form
      class="open-lane"
      onSubmit={submitting((form) =>
        location.assign(addressOf(`lanes/${form.number('lane')}/score`)),
      )}
    >
      <input
        type="number"
        name="lane"
        required
        min={1}
        max={MAX_LANE}
        placeholder="Lane"
        aria-label="Lane"
      />
      <button>Open its scorer</button>
    </form>
  );
}

function NoGames(): JSX.Element {
  return (
    <Card title="No games yet" class="no-games">
      <p>
        <To path="lanes/1/score">Start one on lane 1's scorer</To>, and watch it on{' '}
        <To path="lanes/1">lane 1's display</To>. Any lane works the same way.
      </p>
    </Card>
  );
}

mount(<Overview />);
