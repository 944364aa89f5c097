import '../shared/old-browsers';
import { type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type PartyFragment, WatchMatchDocument } from '../../../schema/documents';
import { SUBJECT } from '../shared/address';
import { movedTo } from '../shared/bowling/moved';
import type { LaneUpdate } from '../shared/connection/follow-lane';
import { useLane, useParty, useWatch } from '../shared/connection/hooks';
import { TokenBadge } from '../shared/token/token-badge';
import { useTokenFault } from '../shared/token/token-dialog';
import '../shared/ui/base.css';
import { ConnectionNotice } from '../shared/connection/connection-notice';
import { Celebration } from './celebration';
import './display.css';
import './footer.css';
import { MatchBar } from './match-bar';
import { ScoreSheet } from './score-sheet';
import { StatusBar } from './status-bar';

/** Long enough for someone to come back from the bar. */
const MOVE_SHOWN_MS = 15 * 60_000;

function Display({ lane }: { lane: number }): JSX.Element {
  const update = useLane(lane);
  const party = useParty(lane);
  const game = party?.isAbandoned ? null : update?.lane?.game;
  const fault = useTokenFault();
  const match = useWatch(
    WatchMatchDocument,
    game?.matchId ? { matchId: game.matchId } : null,
  )?.matchUpdated;
  return (
    <main>
      {game && update ? (
        <>
          <ScoreSheet lane={lane} game={game} match={match} />
          {party?.isPractice ? (
            <footer>
              <p class="headline">Practice: balls do not count yet</p>
            </footer>
          ) : match ? (
            <MatchBar lane={lane} match={match} />
          ) : (
            <StatusBar game={game} news={update} />
          )}
          <Celebration news={update} />
        </>
      ) : (
        <Idle lane={lane} update={update} party={party} />
      )}
      <div class={game && !fault ? 'corner hidden' : 'corner'}>
        <TokenBadge />
      </div>
      <ConnectionNotice />
    </main>
  );
}

function Idle({
  lane,
  update,
  party,
}: {
  lane: number;
  update: LaneUpdate | null | undefined;
  party: PartyFragment | undefined;
}): JSX.Element {
  const [isRecent, setRecent] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setRecent(false), MOVE_SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  const newLane = isRecent && !party?.visit && movedTo(update);
  const label = party?.visit?.label;
  return (
    <div class="idle">
      <h1>Lane {lane}</h1>
      {label && (
        <p class="headline">
          Welcome, <bdi>{label}</bdi>
        </p>
      )}
      {party?.isPractice ? (
        <p class="headline">Practice</p>
      ) : newLane ? (
        <p class="headline">The game has moved to lane {newLane}</p>
      ) : (
        <p class="quiet">{update === undefined ? 'Connecting…' : 'Ready when you are'}</p>
      )}
    </div>
  );
}

document.title = `Lane ${Number(SUBJECT)} · Live Lanes`;
render(<Display lane={Number(SUBJECT)} />, document.body);
