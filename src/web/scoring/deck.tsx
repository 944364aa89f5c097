import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { addBall, undoIn } from '../../client/enter';
import type { Sheet } from '../../client/model';
import { holdsUpBalls, type TappedBall } from '../../client/pending';
import type { Turn } from '../../game/turn';
import { Scorecard } from '../../scoring/scorecard';
import { troubleOn } from '../bowling/equipment';
import { Strip } from '../bowling/strip';
import { outbox } from '../connection/outbox';
import { OutboxNotice } from '../connection/outbox-notice';
import { link } from '../connection/page';
import { Fitted } from '../ui/fitted';
import { describeTurn, whoIsUp } from '../ui/words';
import { BallPad } from './ball-pad';
import './deck.css';
import { useHold } from './hold';
import type { SensedFragment } from './operations.generated';
import { usePractice } from './practice';
import { Doubt, LastBall, SetAside } from './sensor';

interface DeckProps {
  /** Whose turn it is, and in which game. */
  turn: Turn | null;
  gameId: string | undefined;
  /** What to say when it is nobody's. */
  otherwise: string;
  /** The games that bear on whose turn it is. */
  sheets: readonly Sheet[];
  /** Whether a ball would end practice. */
  isPractice: boolean;
  /** The game that Undo is for. */
  undoSheet: Sheet | undefined;
  /** The lane that is being scored, with the other of its pair if they are bowled together. */
  lanes?: readonly SensedFragment[];
  /** Above the rest. */
  children?: ComponentChildren;
}

/** Who is up, Undo and the pad. No part of it ever moves or goes, so that nothing changes under a finger. */
export function Deck({
  turn,
  gameId = '',
  otherwise,
  sheets,
  isPractice,
  undoSheet,
  lanes = [],
  children,
}: DeckProps): JSX.Element {
  const isWaiting = outbox.waiting.value.some(
    (each) => each.gameId === gameId && holdsUpBalls(each),
  );
  const ballId = turn ? `${turn.bowler.id} ${describeTurn(turn)}` : '';
  const hasSelection = useRef(false);
  const hold = useHold(sheets, `${ballId} ${turn?.pinsLeft}`, hasSelection.current);
  const practice = usePractice(turn !== null && isPractice);
  const [lane] = lanes;
  const trouble = lane && troubleOn(lane);
  const isSensed =
    lane?.equipment?.status === 'ONLINE' && !trouble && link.status.value !== 'offline';
  const [wantsPad, setWantsPad] = useState(false);
  const enter = (ball: TappedBall): void => {
    if (turn) practice.endWith(() => addBall(outbox, gameId, turn, ball));
  };
  return (
    <>
      <div class="deck">
        <div class="who">
          {children}
          <div class={practice.isOn ? 'turn practice' : 'turn'} aria-live="polite">
            <h2>
              <Fitted text={turn ? whoIsUp(turn) : otherwise} />
            </h2>
            {turn && <span>{practice.isOn ? 'Practice' : describeTurn(turn)}</span>}
          </div>
          <Strip
            frames={(turn?.bowler.scorecard ?? Scorecard.start()).frames}
            now={turn?.frameNumber}
          />
          <UndoLine sheet={undoSheet} />
        </div>
        {isSensed && !wantsPad ? (
          <LastBall lane={lane} sheets={sheets} onPad={() => setWantsPad(true)} />
        ) : (
          <BallPad
            deck={isWaiting ? null : turn}
            ballId={ballId}
            hold={hold}
            onSelection={(hasAny) => (hasSelection.current = hasAny)}
            onBall={enter}
          />
        )}
      </div>
      {trouble && (
        <p class="asks" role="status">
          <bdi>{trouble}</bdi>
          <br />
          <span class="quiet">Enter the balls on the pad.</span>
        </p>
      )}
      <Doubt sheets={sheets} />
      {isSensed && wantsPad && (
        <button type="button" onClick={() => setWantsPad(false)}>
          Hide the pad
        </button>
      )}
      <SetAside lanes={lanes} />
      {hold.hasCost && (
        <p class="warning" role="status">
          Another device was first: {hold.news} Your taps did not count.
        </p>
      )}
      {practice.notice}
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
  const { words: own, run } = sheet ? undoIn(outbox, sheet) : { words: '', run: undefined };
  const isAhead = sheet && outbox.aheadOf(sheet).length > 0;
  const hold = useHold(sheet ? [sheet] : [], isAhead ? own : (sheet?.nextUndo?.id ?? ''));
  const words = hold.isHeld ? (hold.news ?? own) : own;
  return (
    <div class="undo">
      <p key={`${words} ${outbox.waiting.value.length} ${sheet?.version}`} class="latest">
        <Fitted text={words} isSentence wraps keeps={30} />
      </p>
      <button
        type="button"
        aria-label={run && `${name}: ${own}`}
        aria-disabled={!run || hold.isHeld}
        onClick={() => hold.refuses() || run?.()}
      >
        Undo
      </button>
    </div>
  );
}
