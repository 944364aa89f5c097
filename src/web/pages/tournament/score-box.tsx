import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { StageScoreInput } from '../../../client/inputs.generated';
import { request } from '../../../client/requests';
import { MAX_SCORE } from '../../../match/rules';
import type { Refusal } from '../../../refusal/refusal';
import { whileActing } from '../../connection/action';
import { changesMade } from '../../connection/hooks';
import { link } from '../../connection/page';
import { askIfForToken } from '../../connection/token-dialog';
import { EnterStageScoresDocument } from './operations.generated';

interface ScoreBoxProps {
  id: string;
  label: string;
  tournamentId: string;
  stage: number;
  card: Omit<StageScoreInput, 'pins'>;
  /** What the server has, if the card is final. */
  pins: number | null;
  /** Another object each time that the server has been read. */
  read: unknown;
}

/** Scores go one after another, and still go if their box has left the page. */
let sending: Promise<unknown> = Promise.resolve();
let unsent = 0;

interface Typed {
  readonly text: string;
  readonly isSaved?: boolean;
  readonly fault?: string;
}

/** By box. A score that was refused is kept until it is mended, whatever the page shows meanwhile. */
const refused = signal<ReadonlyMap<string, Typed & { readonly label: string }>>(new Map());
addEventListener(
  'beforeunload',
  (event) => unsent + refused.value.size > 0 && event.preventDefault(),
);

/** Stays in view, as a fast typist has left the box far behind. */
export function RefusedScores(): JSX.Element | null {
  const labels = [...refused.value.values()].map(({ label }) => label);
  if (labels.length === 0) return null;
  return (
    <div class="row alert unsent unprinted">
      <p class="grow">Still to be saved: {labels.join('; ')}.</p>
      <button type="button" onClick={() => (refused.value = new Map())}>
        Dismiss
      </button>
    </div>
  );
}

/** Saves itself when it is left. What was typed stays, marked, until the server has it. */
export function ScoreBox({
  id,
  label,
  tournamentId,
  stage,
  card,
  pins,
  read,
}: ScoreBoxProps): JSX.Element {
  const [typed, setTyped] = useState<Typed | undefined>(refused.peek().get(id));
  const lastSent = useRef<string | undefined>(undefined);
  // What the box may replace without asking: what it held when someone began to type, and its own scores.
  const known = useRef(new Set([pins]));
  useEffect(() => setTyped((now) => (now?.isSaved ? undefined : now)), [read]);

  const save = (text: string): void => {
    const settle = (outcome: Omit<Typed, 'text'>): void => {
      const all = new Map(refused.peek());
      if (outcome.fault) all.set(id, { text, label, ...outcome });
      else all.delete(id);
      refused.value = all;
      if (lastSent.current === text) lastSent.current = undefined;
      setTyped((now) => (now?.text === text ? { text, ...outcome } : now));
    };
    const digits = text.normalize('NFKC').trim();
    if (!/^\d*$/.test(digits) || Number(digits) > MAX_SCORE)
      return settle({ fault: `Not saved: a score is 0 to ${MAX_SCORE}.` });
    const isOvertaken = !known.current.has(pins) && String(pins ?? '') !== digits;
    known.current.add(pins);
    if (isOvertaken)
      return settle({
        fault: `Not saved: someone else has just made it ${pins ?? 'empty'}. Enter yours again to replace that.`,
      });
    lastSent.current = text;
    const score = { ...card, pins: digits ? Number(digits) : null };
    known.current.add(score.pins);
    const send = (): Promise<unknown> =>
      request(link, EnterStageScoresDocument, { tournamentId, stage, scores: [score] });
    unsent++;
    sending = sending
      // A notice for every new score would cover the next boxes.
      .then(() => (pins === null ? send() : whileActing(send)))
      .then(
        () => settle({ isSaved: true }),
        (error: Refusal) => {
          askIfForToken(error);
          settle({ fault: `Not saved: ${error.message}` });
        },
      )
      .finally(() => --unsent === 0 && changesMade.value++);
  };
  return (
    <>
      <input
        inputMode="numeric"
        autocomplete="off"
        aria-label={label}
        placeholder={`G${card.game}`}
        aria-invalid={typed?.fault !== undefined}
        class={typed && !typed.isSaved ? 'unsaved' : ''}
        value={typed?.text ?? pins ?? ''}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => {
          if (!typed) known.current.add(pins);
          setTyped({ text: event.currentTarget.value });
        }}
        onBlur={({ currentTarget: { value } }) => {
          const isChanged =
            (typed && !typed.isSaved) || value !== (typed?.text ?? String(pins ?? ''));
          if (isChanged && value !== lastSent.current) save(value);
        }}
      />
      {typed?.fault && (
        <small class="refusal" role="alert">
          {typed.fault}
        </small>
      )}
    </>
  );
}
