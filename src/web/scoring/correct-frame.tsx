import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { addCorrection } from '../../client/enter';
import type { Sheet } from '../../client/model';
import type { TappedBall } from '../../client/pending';
import type { Bowler } from '../../game/game';
import { attempt } from '../../refusal/refusal';
import { Scorecard } from '../../scoring/scorecard';
import { Marks } from '../bowling/marks';
import { outbox } from '../connection/outbox';
import { FormDialog } from '../shell/actions';
import { BallPad } from './ball-pad';

interface CorrectFrameProps {
  sheet: Sheet;
  bowler: Bowler;
  number: number;
}

export function CorrectFrameDialog({ sheet, bowler, number }: CorrectFrameProps): JSX.Element {
  const { scorecard } = bowler;
  const current = scorecard.frames[number - 1]?.balls ?? [];
  // What the frame held when the person began, which is all that they mean to replace.
  const [seen, setSeen] = useState(JSON.stringify(current));
  const [balls, setBalls] = useState<TappedBall[]>([]);
  const [isSaving, setSaving] = useState(false);
  const isStale = seen !== JSON.stringify(current) && !isSaving;
  const startAgain = (): void => {
    setSeen(JSON.stringify(current));
    setBalls([]);
  };

  const draft = balls.reduce((card, ball) => card.roll(ball), emptyUpTo(scorecard, number));
  const deck = draft.nextBall?.frameNumber === number ? draft.nextBall : null;
  const isAllowed = !(attempt(() => scorecard.correctFrame(number, balls)) instanceof Error);
  const isEmptying = balls.length === 0 && isAllowed;

  return (
    <FormDialog
      title={`Correct frame ${number} for ${bowler.name}`}
      submit={isEmptying ? 'Empty the frame' : 'Save'}
      isDangerous={isEmptying}
      disabled={isStale || !isAllowed}
      action={() => (setSaving(true), addCorrection(outbox, sheet.id, bowler, number, balls))}
      more={
        <button type="button" disabled={balls.length === 0 && !isStale} onClick={startAgain}>
          Start again
        </button>
      }
    >
      <div class="draft" aria-live="polite">
        <span class="quiet">Was</span> <Marks balls={current} />
        <span class="quiet">Now</span> <Marks balls={draft.frames[number - 1]?.balls ?? []} />
      </div>
      <BallPad
        deck={isStale ? null : deck}
        ballId={String(balls.length)}
        onBall={(ball) => setBalls([...balls, ball])}
      />
      {isStale && (
        <p class="refusal" role="alert">
          Someone else has changed this frame. Check it, and start again.
        </p>
      )}
    </FormDialog>
  );
}

/** A card under the same rules, missed all the way to this frame, on which to try its balls. */
function emptyUpTo({ ruleset, strikeAt }: Scorecard, frame: number): Scorecard {
  let card = Scorecard.start(ruleset, { strikeAt });
  while ((card.nextBall?.frameNumber ?? frame) < frame) card = card.roll(0);
  return card;
}
