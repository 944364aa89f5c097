import { Fragment, type JSX } from 'preact';
import {
  StartMatchDocument,
  WatchMatchGamesDocument,
  type WatchMatchGamesSubscription,
} from '../../../schema/documents';
import { findBowler, type Game } from '../../game/game';
import { type Turn, turnFor } from '../../game/turn';
import { gameOf, type Pair, turnOn } from '../../match/pair';
import { counted } from '../../text/counted';
import { LineupButton } from '../shared/bowling/lineup';
import {
  describeEnd,
  gapOf,
  loneSideOf,
  nextGameOf,
  substitutionsIn,
  totalOf,
} from '../shared/bowling/match';
import { useWatch } from '../shared/connection/hooks';
import { OutboxNotice } from '../shared/outbox/notice';
import { UndoLine } from '../shared/scoring/deck';
import { entriesAhead } from '../shared/scoring/enter';
import { modelOf } from '../shared/scoring/model';
import { Scorecards } from '../shared/scoring/panel';
import { FormButton } from '../shared/ui/actions';
import { To } from '../shared/ui/page';
import { inMatch } from './in-match';
import { NewGameButtons } from './new-game';
import { isBowling, PairDeck } from './pair-deck';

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
  const lanes = [match.laneNumber, match.laneNumber + 1];
  const pair: Pair = [gameOn(match, match.laneNumber), gameOn(match, match.laneNumber + 1)];
  const sheets = match.sides.flatMap(({ game }) => game ?? []);
  const isAhead = sheets.some((sheet) => entriesAhead(sheet).length > 0);
  const turnAt = (number: number): Turn | null =>
    isAhead ? turnOn(pair, number) : turnAsTold(match, pair, number);
  const next = nextGameOf(match, loneSideOf(match));

  return (
    <>
      <PairDeck
        pair={pair}
        sheets={sheets}
        firstLane={match.laneNumber}
        ownLane={ownLane}
        turnAt={turnAt}
        ending={describeEnd(match)}
      />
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
      {!next && !isBowling(pair) && <NewGameButtons lane={ownLane} />}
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
            {substitutionsIn(side).map((words) => (
              <p key={words} class="quiet">
                {words}
              </p>
            ))}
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
