import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { EnterStageScoresDocument, type StageScoreInput } from '../../../schema/documents';
import { MAX_SCORE } from '../../match/rules';
import { newKey, type Refused, request } from '../shared/connection/api';
import { changesMade } from '../shared/connection/hooks';
import { link } from '../shared/connection/page';
import { askIfForToken } from '../shared/token/token-dialog';

interface ScoreBoxProps {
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
addEventListener('beforeunload', (event) => unsent > 0 && event.preventDefault());

/** Saves itself when it is left. What was typed stays, marked, until the server has it. */
export function ScoreBox({
  label,
  tournamentId,
  stage,
  card,
  pins,
  read,
}: ScoreBoxProps): JSX.Element {
  const [typed, setTyped] = useState<{ text: string; isSaved?: boolean; fault?: string }>();
  const lastSent = useRef<string | undefined>(undefined);
  useEffect(() => setTyped((now) => (now?.isSaved ? undefined : now)), [read]);

  const save = (text: string): void => {
    const settle = (outcome: { isSaved?: boolean; fault?: string }): void => {
      if (lastSent.current === text) lastSent.current = undefined;
      setTyped((now) => (now?.text === text ? { text, ...outcome } : now));
    };
    const digits = text.normalize('NFKC').trim();
    if (!/^\d*$/.test(digits) || Number(digits) > MAX_SCORE)
      return settle({ fault: `Not saved: a score is 0 to ${MAX_SCORE}.` });
    lastSent.current = text;
    const scores = [{ ...card, pins: digits ? Number(digits) : null }];
    unsent++;
    sending = sending
      .then(() =>
        request(link, EnterStageScoresDocument, { tournamentId, stage, scores, key: newKey() }),
      )
      .then(
        () => settle({ isSaved: true }),
        (error: Refused) => (
          askIfForToken(error),
          settle({ fault: `Not saved: ${error.message}` })
        ),
      )
      .finally(() => --unsent === 0 && changesMade.value++);
  };
  return (
    <>
      <input
        inputMode="numeric"
        autocomplete="off"
        aria-label={label}
        aria-invalid={typed?.fault !== undefined}
        class={typed && !typed.isSaved ? 'unsaved' : ''}
        value={typed?.text ?? pins ?? ''}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setTyped({ text: event.currentTarget.value })}
        onBlur={({ currentTarget: { value } }) => {
          const isChanged =
            (typed && !typed.isSaved) || value !== (typed?.text ?? String(pins ?? ''));
          if (isChanged && value !== lastSent.current) save(value);
        }}
        onKeyDown={moveOn}
      />
      {typed?.fault && (
        <small class="refusal" role="alert">
          {typed.fault}
        </small>
      )}
    </>
  );
}

function moveOn(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
  const box = event.currentTarget;
  const across = box.closest('tr')?.querySelectorAll('input').length ?? 1;
  const step = { Enter: 1, ArrowDown: across, ArrowUp: -across }[event.key];
  if (!step) return;
  event.preventDefault();
  const boxes = Array.from(box.closest('table')?.querySelectorAll('input') ?? []);
  box.blur();
  (boxes[boxes.indexOf(box) + step] ?? box).focus();
}
