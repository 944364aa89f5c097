/** Taps closer together than this, in time and place, are one double tap. */
const DOUBLE_TAP_MS = 400;
const FINGER_PX = 30;

/** The only guard. It drops a second tap even on another button, which the first may just have uncovered. */
export function ignoreDoubleTaps(): void {
  let last: MouseEvent | undefined;
  const onClick = (tap: MouseEvent): void => {
    if (!(tap.target as Element).closest('button')) return;
    if (last && isRepeat(last, tap)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else last = tap;
  };
  document.addEventListener('click', onClick, { capture: true });
  // Someone who has typed in between means the second.
  document.addEventListener('input', () => (last = undefined), { capture: true });
}

function isRepeat(first: MouseEvent, second: MouseEvent): boolean {
  // A key press has no place.
  const isByKey = first.detail === 0 || second.detail === 0;
  const isNear = isByKey
    ? first.target === second.target
    : Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < FINGER_PX;
  return isNear && second.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
}
