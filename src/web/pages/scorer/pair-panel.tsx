import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { pairAhead } from '../../../client/ahead';
import type { Sheet } from '../../../client/model';
import { type Bowler, isInProgress } from '../../../game/game';
import { pairOf } from '../../../game/lane';
import { gameOf } from '../../../match/pair';
import type { Send } from '../../connection/action';
import { outbox } from '../../connection/outbox';
import type { CardExtras } from '../../scoring/bowler-card';
import { Deck, UndoLine } from '../../scoring/deck';
import { Scorecards } from '../../scoring/panel';
import { FormButton } from '../../shell/actions';
import { whoIsUp } from '../../ui/words';
import { NewGameButtons } from './new-game';
import type { WatchScorerSubscription } from './operations.generated';

/** What a match or a tournament adds to the scorer. */
export interface Competition {
  /** What to say once both games have ended. */
  readonly ending: string;
  /** How to start the next game, if it is time for one. */
  readonly next?: {
    readonly label: string;
    readonly words: string;
    readonly start: (send: Send) => unknown;
  };
  /** What to say in place of offering open play, when there is no next game. */
  readonly advice?: string;
  readonly link: ComponentChildren;
  /** Who bowls on a lane, and what goes above their cards. */
  sideOn(lane: number): { readonly name: string; readonly heading: JSX.Element } | undefined;
  extrasOf(sheet: Sheet, bowler: Bowler): CardExtras;
}

/** Scores both lanes of a pair. Give it its own lane as its key. */
export function PairPanel({
  pair,
  competition,
}: {
  pair: WatchScorerSubscription['pairUpdated'];
  competition: Competition;
}): JSX.Element {
  const { games: sheets, lane: own, otherLane } = pair;
  const [lane, setLane] = useState(own.number);
  const { games, isAhead, turnAt } = pairAhead(pair, outbox);
  const lanes = [pairOf(lane), pairOf(lane) + 1];
  const turn = turnAt(lane);
  const isBowling = games.some((game) => game && isInProgress(game));
  const { next, advice } = competition;

  // Undo stays with the game that this phone last scored, whatever happens on the other lane.
  const scoredId = useRef<string | undefined>(undefined);
  scoredId.current =
    [...outbox.answered.value, ...outbox.waiting.value].filter(({ kind }) => kind === 'ball').at(-1)
      ?.gameId ?? scoredId.current;
  const undoSheet =
    sheets.find(({ id }) => id === scoredId.current) ??
    sheets.find(({ laneNumber }) => laneNumber === own.number);
  return (
    <>
      <Deck
        turn={turn}
        gameId={gameOf(games, turn?.bowler.id)?.id}
        otherwise={isBowling ? `Nobody is up on lane ${lane}` : competition.ending}
        sheets={sheets}
        isPractice={[own, otherLane].some(
          (each) => each.isPractice && (each.number === lane || sheets[0]?.crossLane),
        )}
        undoSheet={undoSheet}
        lanes={lane === own.number ? [own, otherLane] : [otherLane, own]}
      >
        <div class="pair" role="group" aria-label="Lane to score">
          {lanes.map((number) => {
            const there = turnAt(number);
            return (
              <button
                key={number}
                type="button"
                aria-pressed={number === lane}
                onClick={() => setLane(number)}
              >
                Lane {number}{' '}
                <small class="clipped" dir="auto">
                  {there ? whoIsUp(there) : 'Nobody is up'}
                </small>
              </button>
            );
          })}
        </div>
      </Deck>
      {next && !isAhead && (
        <FormButton
          label={next.label}
          title={`${next.label}?`}
          submit="Start it"
          action={next.start}
        >
          <p>{next.words}</p>
        </FormButton>
      )}
      {!next &&
        !isBowling &&
        !isAhead &&
        (advice ? <p>{advice}</p> : <NewGameButtons lane={own.number} />)}
      {lanes.map((number, index) => {
        const [side, game] = [competition.sideOn(number), games[index]];
        const sheet = sheets.find(({ id }) => id === game?.id);
        return (
          <Fragment key={number}>
            {side?.heading}
            {sheet && <UndoLine sheet={sheet} name={`Undo for ${side?.name}`} />}
            {sheet && game && (
              <Scorecards
                sheet={sheet}
                game={game}
                upIds={lanes.map((each) => turnAt(each)?.bowler.id)}
                extrasOf={(bowler) => competition.extrasOf(sheet, bowler)}
              />
            )}
          </Fragment>
        );
      })}
      <p class="line" dir="auto">
        {competition.link}
      </p>
    </>
  );
}
