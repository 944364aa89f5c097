import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const SMALLEST = 0.5;
const KEPT_AT_THE_END = 4;

/** A name on one line. It shrinks to fit, and then loses its middle, as names often differ only at the end. */
export function Fitted({ text }: { text: string }): JSX.Element {
  const box = useRef<HTMLSpanElement>(null);
  // The size is a share of the usual one, so it still fits when the whole page scales.
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const show = (shown: string): void => void (element.textContent = shown);
    const excess = (): number => element.scrollWidth / element.clientWidth;
    element.style.fontSize = '';
    show(text);
    if (excess() > 1) element.style.fontSize = `${Math.max(SMALLEST, 0.96 / excess())}em`;
    const letters = Array.from(text);
    for (
      let kept = Math.floor(letters.length / excess()) - KEPT_AT_THE_END;
      excess() > 1 && kept > 0;
      kept--
    ) {
      show(`${letters.slice(0, kept).join('')}…${letters.slice(-KEPT_AT_THE_END).join('')}`);
    }
  });
  return <span ref={box} class="fitted" dir="auto" title={text} />;
}
