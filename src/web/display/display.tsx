import { type JSX, render } from 'preact';
import {
  type LiveSheetFragment,
  type PartyFragment,
  WatchMatchDocument,
  WatchStandingsDocument,
} from '../../../schema/documents';
import { SUBJECT } from '../shared/address';
import { keepAwake } from '../shared/awake';
import { seriesInMatch, useSeries } from '../shared/bowling/series';
import { ConnectionNotice } from '../shared/connection/connection-notice';
import type { LaneUpdate } from '../shared/connection/follow-lane';
import { useCentre, useLane, useParty, useWatch } from '../shared/connection/hooks';
import '../shared/old-browsers';
import { startOutbox } from '../shared/outbox/send';
import { RivalNotice, TokenBadge } from '../shared/token/token-badge';
import { useTokenFault } from '../shared/token/token-dialog';
import { describeGameIn } from '../shared/tournament/board';
import '../shared/ui/base.css';
import { Fitted } from '../shared/ui/fitted';
import '../shared/ui/television.css';
import { rulesetTitle } from '../shared/words';
import { Celebration } from './celebration';
import './display.css';
import { Idle } from './idle';
import { MatchBar } from './match-bar';
import { ScoreSheet } from './score-sheet';
import { StageBar, usePairTurns } from './stage-bar';
import { StatusBar } from './status-bar';

function Display({ lane }: { lane: number }): JSX.Element {
  const [update, party, centre] = [useLane(lane), useParty(lane), useCentre()];
  const game = party?.isAbandoned ? null : update?.lane?.game;
  const fault = useTokenFault();
  return (
    <main>
      {game && update && <Bowling lane={lane} game={game} update={update} party={party} />}
      <Idle lane={lane} isShown={!game} update={update} party={party} centre={centre} />
      <div class={game && !fault ? 'corner hidden' : 'corner'}>
        <RivalNotice />
        <TokenBadge />
      </div>
      <ConnectionNotice />
    </main>
  );
}

interface BowlingProps {
  lane: number;
  game: LiveSheetFragment;
  update: LaneUpdate;
  party: PartyFragment | undefined;
}

function Bowling({ lane, game, update, party }: BowlingProps): JSX.Element {
  const match = useWatch(
    WatchMatchDocument,
    game.matchId ? { matchId: game.matchId } : null,
  )?.matchUpdated;
  const standings = useWatch(
    WatchStandingsDocument,
    game.tournamentId ? { gameId: game.id } : null,
  )?.standingsUpdated;
  const pairTurns = usePairTurns(game.tournamentId ? lane : null);
  const turns = match?.turns ?? (game.tournamentId ? pairTurns : game.turn ? [game.turn] : []);
  const ofVisit = useSeries(game, party);
  const series = match ? seriesInMatch(match, game) : ofVisit;
  const side = match?.sides.find(({ laneNumber }) => laneNumber === lane);
  const facts = [
    game.ruleset !== 'STANDARD' && rulesetTitle(game.ruleset),
    standings && describeGameIn(standings),
    series && `Game ${series.gameNumber}${side ? ` of ${side.games.length}` : ''}`,
  ];
  return (
    <>
      <header>
        <h1>Lane {lane}</h1>
        <p class="party">
          <Fitted text={side?.name ?? standings?.tournamentName ?? party?.visit?.label ?? ''} />
        </p>
        <p class="quiet clipped">{facts.filter(Boolean).join(' · ')}</p>
      </header>
      <ScoreSheet game={game} match={match} standings={standings} series={series} turns={turns} />
      {party?.isPractice ? (
        <footer>
          <p class="headline">Practice: balls do not count yet</p>
        </footer>
      ) : match ? (
        <MatchBar lane={lane} match={match} />
      ) : standings ? (
        <StageBar lane={lane} game={game} standings={standings} turns={pairTurns} />
      ) : (
        <StatusBar game={game} news={update} />
      )}
      <Celebration game={game} news={update} />
    </>
  );
}

document.title = `Lane ${Number(SUBJECT)} · Live Lanes`;
keepAwake();
// A scorer's phone may be showing this page.
startOutbox();
render(<Display lane={Number(SUBJECT)} />, document.body);
