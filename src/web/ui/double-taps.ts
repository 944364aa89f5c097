/** A second tap on the same spot within this time is part of a double tap. */
const DOUBLE_TAP_MS = 400;
/** The same on the pad or Undo, where three taps a second are meant and a bouncing finger is quicker. */
const BOUNCE_MS = 180;
/** The same for a pad that the first tap has uncovered, as by closing a dialog. */
const UNCOVERED_PAD_MS = 1000;
const FINGER_PX = 30;

interface Tap {
  readonly event: MouseEvent;
  readonly pad: Element | null;
}

/** The only guard. It drops a second tap even on another button, which the first may just have uncovered. */
export function ignoreDoubleTaps(): void {
  let last: Tap | undefined;
  const onClick = (event: MouseEvent): void => {
    const button = (event.target as Element).closest('button');
    if (!button) return;
    const tap = { event, pad: button.closest('.pad, .undo') };
    if (last && isRepeat(last, tap)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = tap;
  };
  document.addEventListener('click', onClick, { capture: true });
  // Someone who has typed in between means the second.
  document.addEventListener('input', () => (last = undefined), { capture: true });
}

function isRepeat({ event: first, pad: firstPad }: Tap, { event: second, pad }: Tap): boolean {
  // A key press has no place.
  const isByKey = first.detail === 0 || second.detail === 0;
  const isNear = isByKey
    ? first.target === second.target
    : Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < FINGER_PX;
  const limit = !pad ? DOUBLE_TAP_MS : pad === firstPad ? BOUNCE_MS : UNCOVERED_PAD_MS;
  return isNear && second.timeStamp - first.timeStamp < limit;
}
