import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const SCALES = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.5];

const fontsLoaded = signal(0);
document.fonts.addEventListener('loadingdone', () => fontsLoaded.value++);

interface FittedProps {
  text: string;
  /** It takes more lines before it shrinks, up to the `max-height` that a style gives it. */
  wraps?: boolean;
  /** How many letters at the end it never loses. */
  keeps?: number;
}

/** Text that shrinks to fit, and then loses its middle, as names often differ only at the end. */
export function Fitted({ text, wraps, keeps = 4 }: FittedProps): JSX.Element {
  const box = useRef<HTMLSpanElement>(null);
  const fittedFor = useRef('');
  const fonts = fontsLoaded.value;
  // The size is a share of the usual one, so it still fits when the whole page scales.
  useLayoutEffect(() => {
    const element = box.current;
    if (!element?.parentElement) return;
    const room = [
      text,
      fonts,
      element.parentElement.clientWidth,
      getComputedStyle(element.parentElement).fontSize,
    ].join();
    if (room === fittedFor.current) return;
    fittedFor.current = room;

    // A typeface's accents and tails stand a little outside its lines.
    const fits = (): boolean =>
      element.scrollWidth <= element.clientWidth &&
      (!wraps || element.scrollHeight <= 1.1 * element.clientHeight + 1);
    element.textContent = text;
    SCALES.some((scale) => ((element.style.fontSize = `${scale}em`), fits()));
    const letters = Array.from(text);
    for (let kept = letters.length - keeps; !fits() && kept > 0; kept = Math.floor(kept * 0.9))
      element.textContent = `${letters.slice(0, kept).join('')}…${letters.slice(-keeps).join('')}`;
  });
  return <span ref={box} class={wraps ? 'fitted wraps' : 'fitted'} dir="auto" title={text} />;
}
