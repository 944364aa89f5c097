import { type JSX, render } from 'preact';
import type { LiveSheetFragment } from '../../../client/operations.generated';
import { rulesetTitle } from '../../../scoring/rulesets';
import { whatIsLeft } from '../../bowling/allowance';
import { describeSpeed, troubleOn } from '../../bowling/equipment';
import { isOpenPlay } from '../../bowling/games';
import { seriesInMatch, useSeries } from '../../bowling/series';
import { SUBJECT } from '../../browser/address';
import { keepAwake } from '../../browser/awake';
import '../../browser/old-browsers';
import { ConnectionNotice } from '../../connection/connection-notice';
import { useCentre, useNow, useWatch } from '../../connection/hooks';
import type { GetCentreQuery } from '../../connection/operations.generated';
import { startOutbox } from '../../connection/outbox';
import { RivalNotice, TokenBadge } from '../../connection/token-badge';
import { useTokenFault } from '../../connection/token-dialog';
import { describeGameIn } from '../../tournament/board';
import '../../ui/base.css';
import { Fitted } from '../../ui/fitted';
import '../../ui/television.css';
import { Celebration } from './celebration';
import './display.css';
import { Idle } from './idle';
import { MatchBar } from './match-bar';
import { WatchDisplayDocument, type WatchDisplaySubscription } from './operations.generated';
import { ScoreSheet } from './score-sheet';
import { StageBar } from './stage-bar';
import { StatusBar } from './status-bar';

function Display({ lane }: { lane: number }): JSX.Element {
  const [pair, centre] = [useWatch(WatchDisplayDocument, { lane })?.pairUpdated, useCentre()];
  const game = pair?.lane.isAbandoned ? null : pair?.lane.game;
  const fault = useTokenFault();
  return (
    <main>
      {game && pair && <Bowling game={game} pair={pair} speedUnit={centre?.speedUnit} />}
      <Idle lane={lane} isShown={!game} pair={pair} centre={centre} />
      <div class={game && !fault ? 'corner hidden' : 'corner'}>
        <RivalNotice />
        <TokenBadge />
      </div>
      <ConnectionNotice />
    </main>
  );
}

interface BowlingProps {
  game: LiveSheetFragment;
  speedUnit: GetCentreQuery['speedUnit'] | undefined;
  pair: WatchDisplaySubscription['pairUpdated'];
}

function Bowling({ game, pair, speedUnit }: BowlingProps): JSX.Element {
  const { lane: party, otherLane, latest } = pair;
  const [lane, match, standings] = [
    party.number,
    pair.match ?? undefined,
    pair.standings ?? undefined,
  ];
  const turns = [party, ...(isOpenPlay(game) ? [] : [otherLane])].flatMap(({ turn }) => turn ?? []);
  const ofVisit = useSeries(game, party);
  const series = match ? seriesInMatch(match, game) : ofVisit;
  const side = match?.sides.find(({ laneNumber }) => laneNumber === lane);
  const trouble = troubleOn(party);
  const left = whatIsLeft(party.visit, game, useNow());
  const speed = describeSpeed(party.lastBall?.ball.speedKmh, speedUnit);
  const facts = [
    game.ruleset !== 'STANDARD' && rulesetTitle(game.ruleset),
    standings && describeGameIn(standings),
    series && `Game ${series.gameNumber}${side ? ` of ${side.games.length}` : ''}`,
  ];
  return (
    <>
      <header>
        <h1>Lane {lane}</h1>
        <p class={trouble ? 'party trouble' : 'party'}>
          <Fitted
            text={trouble ?? side?.name ?? standings?.tournamentName ?? party.visit?.label ?? ''}
          />
        </p>
        <p class="quiet clipped">{facts.filter(Boolean).join(' · ')}</p>
        {speed && <p class="speed">{speed}</p>}
        {left && <p class={left.isEnding ? 'left ending' : 'left'}>{left.words}</p>}
      </header>
      <ScoreSheet game={game} match={match} standings={standings} series={series} turns={turns} />
      {party.isPractice ? (
        <footer>
          <p class="headline">Practice: balls do not count yet</p>
        </footer>
      ) : match ? (
        <MatchBar lane={lane} match={match} />
      ) : standings ? (
        <StageBar lane={lane} game={game} standings={standings} turns={turns} />
      ) : (
        <StatusBar game={game} summary={latest?.event.summary ?? ''} />
      )}
      {latest && <Celebration game={game} latest={latest} />}
    </>
  );
}

document.title = `Lane ${Number(SUBJECT)} · Live Lanes`;
keepAwake();
// A scorer's phone may be showing this page.
startOutbox();
render(<Display lane={Number(SUBJECT)} />, document.body);
