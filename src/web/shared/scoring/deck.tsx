import type { ComponentChildren, JSX } from 'preact';
import type { Turn } from '../../../game/turn';
import { Scorecard } from '../../../scoring/scorecard';
import { Strip } from '../bowling/strip';
import { waiting } from '../outbox/entries';
import { OutboxNotice } from '../outbox/notice';
import { Fitted } from '../ui/fitted';
import { describeTurn, whoIsUp } from '../words';
import { BallPad } from './ball-pad';
import './deck.css';
import { addBall, undoIn } from './enter';
import type { Sheet } from './model';

interface DeckProps {
  /** Whose turn it is, and in which game. */
  turn: Turn | null;
  gameId: string | undefined;
  /** What to say when it is nobody's. */
  otherwise: string;
  /** The game that Undo is for. */
  undoSheet: Sheet | undefined;
  /** Above the rest. */
  children?: ComponentChildren;
}

/** Who is up, Undo and the pad. No part of it ever moves or goes, so that nothing changes under a finger. */
export function Deck({
  turn,
  gameId = '',
  otherwise,
  undoSheet,
  children,
}: DeckProps): JSX.Element {
  // After a refusal, or an undo of what is not a ball, only the server can say who is up.
  const isHeld = waiting.value.some(
    (each) =>
      each.gameId === gameId &&
      (each.refusal !== undefined || (each.kind === 'undo' && !each.ball)),
  );
  return (
    <>
      <div class="deck">
        <div class="who">
          {children}
          <div class="turn" aria-live="polite">
            <h2>
              <Fitted text={turn ? whoIsUp(turn) : otherwise} />
            </h2>
            {turn && <span>{describeTurn(turn)}</span>}
          </div>
          <Strip
            frames={(turn?.bowler.scorecard ?? Scorecard.start()).frames}
            now={turn?.frameNumber}
          />
          <UndoLine sheet={undoSheet} />
        </div>
        <BallPad
          deck={isHeld ? null : turn}
          ballId={turn ? `${turn.bowler.id} ${describeTurn(turn)}` : ''}
          onBall={(ball) => turn && addBall(gameId, turn, ball)}
        />
      </div>
      <OutboxNotice />
    </>
  );
}

/** Says what was entered last, which is what its button takes back. It flashes with each change. */
export function UndoLine({
  sheet,
  name = 'Undo',
}: {
  sheet: Sheet | undefined;
  name?: string;
}): JSX.Element {
  const { words, run } = sheet ? undoIn(sheet) : { words: '', run: undefined };
  return (
    <div class="undo">
      <p key={`${words} ${waiting.value.length} ${sheet?.version}`} class="latest">
        <Fitted text={words} isSentence wraps keeps={30} />
      </p>
      <button
        type="button"
        aria-label={run && `${name}: ${words}`}
        aria-disabled={!run}
        onClick={run}
      >
        Undo
      </button>
    </div>
  );
}
