/** Taps closer together than this are one double tap. */
export const DOUBLE_TAP_MS = 500;
const FINGER_PX = 30;

/** Drops a double tap's second tap, which may land on a button that the first has just uncovered. */
export function ignoreDoubleTaps(): void {
  let last: MouseEvent | undefined;
  const onClick = (tap: MouseEvent): void => {
    const isFromKeyboard = tap.detail === 0;
    if (isFromKeyboard || !(tap.target as Element).closest('button')) return;
    if (last && isRepeat(last, tap)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else last = tap;
  };
  document.addEventListener('click', onClick, { capture: true });
}

function isRepeat(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < FINGER_PX;
}
