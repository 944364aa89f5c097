import { type JSX, render } from 'preact';
import { Strip } from '../../bowling/strip';
import { SUBJECT } from '../../browser/address';
import '../../browser/old-browsers';
import { useWatch } from '../../connection/hooks';
import { link } from '../../connection/page';
import '../../ui/base.css';
import { Fitted } from '../../ui/fitted';
import { WatchOverlayDocument } from './operations.generated';
import './overlay.css';

/** Whoever is up, or else the leader, over a stream's picture. Without a live game it shows nothing. */
function Overlay({ lane }: { lane: number }): JSX.Element | null {
  const { game, isAbandoned } = useWatch(WatchOverlayDocument, { lane })?.laneUpdated ?? {};
  const [leader] = [...(game?.bowlers ?? [])].sort(
    (a, b) => b.scoreWithHandicap - a.scoreWithHandicap,
  );
  const shown = game?.bowlers.find(({ id }) => id === game.turn?.bowler.id) ?? leader;
  if (!game || !shown || isAbandoned || link.status.value !== 'live') return null;
  return (
    <main>
      <div class="bowling">
        <h1>Lane {lane}</h1>
        <p class="name">
          <Fitted
            text={game.turn?.thrower ? `${shown.name}: ${game.turn.thrower.name}` : shown.name}
            wraps
          />
        </p>
        <Strip frames={shown.scorecard.frames} now={game.turn?.frameNumber} />
        <b class="total">{shown.scoreWithHandicap}</b>
      </div>
      <ol>
        {game.bowlers
          .filter((bowler) => bowler !== shown)
          .map(({ id, name, scoreWithHandicap }) => (
            <li key={id}>
              <bdi class="clipped">{name}</bdi> <b>{scoreWithHandicap}</b>
            </li>
          ))}
      </ol>
    </main>
  );
}

document.title = `Lane ${Number(SUBJECT)} overlay · Live Lanes`;
render(<Overlay lane={Number(SUBJECT)} />, document.body);
