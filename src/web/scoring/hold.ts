// Two people see one ball, and both reach for their phones. The later tap must not count for the next ball.
import { useRef, useState } from 'preact/hooks';
import type { Sheet } from '../../client/model';
import { isActing } from '../connection/action';
import { outbox } from '../connection/outbox';
import { useTimeout } from '../ui/timers';

const HOLD_MS = 1000;
/** Someone whose pins were wiped may go on tapping them for this long. The next real ball takes longer. */
const WIPED_MS = 5000;

export interface Hold {
  /** What the other device did last; undefined before it has done anything. */
  readonly news: string | undefined;
  readonly isHeld: boolean;
  /** Whether a tap or a selection has been lost to that, until the next tap that counts. */
  readonly hasCost: boolean;
  /** Ask with each tap. */
  readonly refuses: () => boolean;
}

/** Holds taps for a moment when another device's change to these games alters `subject`, which names what a tap would mean. */
export function useHold(sheets: readonly Sheet[], subject: string, hasSelection = false): Hold {
  const [, redraw] = useState({});
  const seen = useRef({ sheets, subject });
  const state = useRef({
    news: undefined as string | undefined,
    until: 0,
    wipedUntil: 0,
    hasCost: false,
  }).current;
  const isHeld = (): boolean => performance.now() < state.until;

  const before = seen.current;
  seen.current = { sheets, subject };
  const changed = subject === before.subject ? [] : sheets;
  const news = changed
    .map((sheet) =>
      newsOf(
        before.sheets.find(({ id }) => id === sheet.id),
        sheet,
      ),
    )
    .find(Boolean);
  if (news) {
    const now = performance.now();
    Object.assign(state, {
      news,
      until: now + HOLD_MS,
      wipedUntil: hasSelection ? now + WIPED_MS : 0,
      hasCost: hasSelection,
    });
  }
  useTimeout(() => redraw({}), isHeld() ? state.until - performance.now() + 10 : undefined, [
    state.until,
  ]);

  const refuses = (): boolean => {
    const now = performance.now();
    // The rest of a wiped selection counts for nothing, until the finger has paused.
    if (now < state.wipedUntil) state.until = state.wipedUntil = now + HOLD_MS;
    state.hasCost = isHeld();
    redraw({});
    return state.hasCost;
  };
  return { news: state.news, isHeld: isHeld(), hasCost: state.hasCost, refuses };
}

/** Undefined if this phone's own changes account for every version between the two. */
function newsOf(before: Sheet | undefined, { id, version, nextUndo }: Sheet): string | undefined {
  if (!before || isActing()) return undefined;
  // An update can come before its answer.
  const own = [...outbox.answered.peek(), ...outbox.waiting.peek()].filter(
    ({ gameId, madeVersion, isSent, refusal }) =>
      gameId === id &&
      (madeVersion ? madeVersion > before.version && madeVersion <= version : isSent && !refusal),
  );
  if (version - before.version <= own.length) return undefined;
  const [was, now] = [before.nextUndo?.version ?? 0, nextUndo?.version ?? 0];
  if (now === was) return 'The staff have changed the game.';
  return now > was ? nextUndo?.summary : `Undone: ${before.nextUndo?.summary}`;
}
