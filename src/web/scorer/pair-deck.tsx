import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isInProgress } from '../../game/game';
import type { Turn } from '../../game/turn';
import { gameOf, type Pair } from '../../match/pair';
import { answered, waiting } from '../shared/outbox/entries';
import { Deck } from '../shared/scoring/deck';
import type { Sheet } from '../shared/scoring/model';
import { whoIsUp } from '../shared/words';

interface PairDeckProps {
  pair: Pair;
  sheets: readonly Sheet[];
  firstLane: number;
  ownLane: number;
  turnAt: (lane: number) => Turn | null;
  /** What to say once both games have ended. */
  ending: string;
}

/** The pad for both lanes of a pair. Give it `ownLane` as its key. */
export function PairDeck({
  pair,
  sheets,
  ownLane,
  firstLane,
  turnAt,
  ending,
}: PairDeckProps): JSX.Element {
  const [lane, setLane] = useState(ownLane);
  const turn = turnAt(lane);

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
    <Deck
      turn={turn}
      gameId={gameOf(pair, turn?.bowler.id)?.id}
      otherwise={isBowling(pair) ? `Nobody is up on lane ${lane}` : ending}
      sheets={sheets}
      lanes={
        pair.some((game) => game?.competition?.crossLane) ? [firstLane, firstLane + 1] : [lane]
      }
      undoSheet={undoSheet}
    >
      <div class="pair" role="group" aria-label="Lane to score">
        {[firstLane, firstLane + 1].map((number) => {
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
  );
}

export function isBowling(pair: Pair): boolean {
  return pair.some((game) => game && isInProgress(game));
}
