import { Fragment, type JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import {
  StartMatchDocument,
  WatchMatchGamesDocument,
  type WatchMatchGamesSubscription,
} from '../../../schema/documents';
import { findBowler, type Game, isInProgress } from '../../game/game';
import { type Turn, turnFor } from '../../game/turn';
import { gameOf, type Pair, turnOn } from '../../match/pair';
import { LineupButton } from '../shared/bowling/lineup';
import { describeEnd, gapOf, loneSideOf, nextGameOf, totalOf } from '../shared/bowling/match';
import { useWatch } from '../shared/connection/hooks';
import { answered, waiting } from '../shared/outbox/entries';
import { OutboxNotice } from '../shared/outbox/notice';
import { Deck, UndoLine } from '../shared/scoring/deck';
import { entriesAhead } from '../shared/scoring/enter';
import { modelOf } from '../shared/scoring/model';
import { Scorecards } from '../shared/scoring/panel';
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
  const [lane, setLane] = useState(ownLane);
  const lanes = [match.laneNumber, match.laneNumber + 1];
  const pair: Pair = [gameOn(match, match.laneNumber), gameOn(match, match.laneNumber + 1)];
  const sheets = match.sides.flatMap(({ game }) => game ?? []);
  const isAhead = sheets.some((sheet) => entriesAhead(sheet).length > 0);
  const turnAt = (number: number): Turn | null =>
    isAhead ? turnOn(pair, number) : turnAsTold(match, pair, number);
  const turn = turnAt(lane);
  const isBowling = pair.some((game) => game && isInProgress(game));
  const next = nextGameOf(match, loneSideOf(match));

  // Undo stays with the game that this phone last scored, whatever happens on the other lane.
  const scoredId = useRef<string | undefined>(undefined);
  scoredId.current =
    [...answered.value, ...waiting.value].filter(({ kind }) => kind === 'ball').at(-1)?.gameId ??
    scoredId.current;
  const undoSheet =
    sheets.find(({ id }) => id === scoredId.current) ??
    sheets.find(({ laneNumber }) => laneNumber === ownLane) ??
    sheets[0];

  return (
    <>
      <Deck
        turn={turn}
        gameId={gameOf(pair, turn?.bowler.id)?.id}
        otherwise={isBowling ? `Nobody is up on lane ${lane}` : describeEnd(match)}
        undoSheet={undoSheet}
      >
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
      </Deck>
      {next && !isAhead && (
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
            {side.game && <UndoLine sheet={side.game} name={`Undo for ${side.name}`} />}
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

function gameOn({ id, sides, crossLane }: Match, lane: number): Game | undefined {
  const side = sides.find(({ laneNumber }) => laneNumber === lane);
  const gameNumber = side?.games.find(({ gameId }) => gameId === side.game?.id)?.number ?? 0;
  return side?.game
    ? modelOf(side.game, entriesAhead(side.game), { id, gameNumber, crossLane })
    : undefined;
}

/** The server knows best, once it has every ball. */
function turnAsTold({ turns }: Match, pair: Pair, lane: number): Turn | null {
  const id = turns.find(({ laneNumber }) => laneNumber === lane)?.bowler.id ?? null;
  const bowler = findBowler(gameOf(pair, id) ?? null, id);
  return bowler ? turnFor(bowler) : null;
}
