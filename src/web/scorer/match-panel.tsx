import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  StartMatchDocument,
  WatchMatchGamesDocument,
  type WatchMatchGamesSubscription,
} from '../../../schema/documents';
import { findBowler, type Game, isInProgress } from '../../game/game';
import { type Turn, turnFor } from '../../game/turn';
import { gameOf, type Pair, turnOn } from '../../match/pair';
import { LineupButton } from '../shared/bowling/lineup';
import { gapOf, loneSideOf, nextGameOf, totalOf } from '../shared/bowling/match';
import { useWatch } from '../shared/connection/hooks';
import { modelOf } from '../shared/scoring/model';
import type { WaitingBall } from '../shared/scoring/outbox';
import { OutboxNotice, useOutbox } from '../shared/scoring/outbox-notice';
import { Scorecards, TurnPad } from '../shared/scoring/panel';
import { FormButton } from '../shared/ui/actions';
import { To } from '../shared/ui/page';
import { counted } from '../shared/words';
import { inMatch } from './in-match';
import { NewGameButtons } from './new-game';

type Match = WatchMatchGamesSubscription['matchUpdated'];

/** Scores both lanes of a pair. */
export function MatchPanel({ matchId, lane }: { matchId: string; lane: number }): JSX.Element {
  const match = useWatch(WatchMatchGamesDocument, { matchId })?.matchUpdated;
  return match ? (
    <PairPanel key={lane} match={match} ownLane={lane} />
  ) : (
    <>
      <OutboxNotice />
      <p class="quiet">Connecting…</p>
    </>
  );
}

function PairPanel({ match, ownLane }: { match: Match; ownLane: number }): JSX.Element {
  const { balls, isEmpty } = useOutbox();
  const [lane, setLane] = useState(ownLane);

  const lanes = [match.laneNumber, match.laneNumber + 1];
  const pair: Pair = [
    gameOn(match, match.laneNumber, balls),
    gameOn(match, match.laneNumber + 1, balls),
  ];
  const isAhead = balls.some(({ gameId, madeVersion = Infinity }) =>
    match.sides.some(({ game }) => game?.id === gameId && game.version < madeVersion),
  );
  const turnAt = (number: number): Turn | null =>
    isAhead ? turnOn(pair, number) : turnAsTold(match, pair, number);
  const turn = turnAt(lane);
  const isBowling = pair.some((game) => game && isInProgress(game));
  const next = nextGameOf(match, loneSideOf(match));
  const isStopped = match.sides.some(({ game }) => game?.status === 'STOPPED');

  return (
    <>
      {isBowling && (
        <div class="pair" role="group" aria-label="Lane to score">
          {lanes.map((number) => (
            <button
              key={number}
              type="button"
              aria-pressed={number === lane}
              onClick={() => setLane(number)}
            >
              Lane {number}{' '}
              <small class="clipped" dir="auto">
                {turnAt(number)?.bowler.name ?? 'Nobody is up'}
              </small>
            </button>
          ))}
        </div>
      )}
      <TurnPad
        gameId={gameOf(pair, turn?.bowler.id)?.id ?? ''}
        turn={turn}
        otherwise={
          isBowling
            ? `Nobody is up on lane ${lane}`
            : match.status === 'COMPLETE'
              ? 'Match over'
              : `Game ${match.gameNumber} ${isStopped ? 'stopped' : 'over'}`
        }
      />
      {next && isEmpty && (
        <FormButton
          label={next.label}
          title={`${next.label}?`}
          submit="Start it"
          action={(send) => send(StartMatchDocument, { matchId: match.id, teamId: next.teamId })}
        >
          <p>The displays go on to the new game.</p>
        </FormButton>
      )}
      {!next && !isBowling && <NewGameButtons lane={ownLane} />}
      {match.sides.map((side) => {
        const game = pair[side.laneNumber - match.laneNumber];
        return (
          <Fragment key={side.id}>
            <div class="row team">
              <div class="grow">
                <h2 dir="auto">{side.name}</h2>
                <small class="quiet">
                  {totalOf(match, side)} with hcp{gapOf(match, side) && ` (${gapOf(match, side)})`}{' '}
                  · {counted(side.points, 'point')}
                </small>
              </div>
              <LineupButton label="Substitute" match={match} side={side} />
            </div>
            {side.game && game && (
              <Scorecards
                sheet={side.game}
                game={game}
                upIds={lanes.map((number) => turnAt(number)?.bowler.id)}
                extrasOf={(bowler) => inMatch(side, bowler)}
              />
            )}
          </Fragment>
        );
      })}
      <To path={`matches/${match.id}`}>The match's recap</To>
    </>
  );
}

function gameOn(
  { id, sides, crossLane }: Match,
  lane: number,
  waiting: readonly WaitingBall[],
): Game | undefined {
  const side = sides.find(({ laneNumber }) => laneNumber === lane);
  const gameNumber = side?.games.find(({ gameId }) => gameId === side.game?.id)?.number ?? 0;
  return side?.game ? modelOf(side.game, waiting, { id, gameNumber, crossLane }) : undefined;
}

/** The server knows best, once it has every ball. */
function turnAsTold({ turns }: Match, pair: Pair, lane: number): Turn | null {
  const id = turns.find(({ laneNumber }) => laneNumber === lane)?.bowler.id ?? null;
  const bowler = findBowler(gameOf(pair, id) ?? null, id);
  return bowler ? turnFor(bowler) : null;
}
