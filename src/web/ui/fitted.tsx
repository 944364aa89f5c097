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
  /** It is English, even if it opens with a name that runs right to left. */
  isSentence?: boolean;
}

/** Text that shrinks to fit, and then loses its middle, as names often differ only at the end. */
export function Fitted({ text, wraps, keeps = 4, isSentence }: FittedProps): JSX.Element {
  const box = useRef<HTMLSpanElement>(null);
  const fonts = fontsLoaded.value;
  useLayoutEffect(() => {
    const element = box.current;
    if (!element?.parentElement) return undefined;
    const refit = (): void => fit(element, text, keeps);
    // Not at once, as the observer may not change a size while it reports.
    let frame = 0;
    const room = new ResizeObserver(() => (frame = requestAnimationFrame(refit)));
    room.observe(element.parentElement);
    refit();
    return () => (room.disconnect(), cancelAnimationFrame(frame));
  }, [text, fonts]);
  return (
    <span
      ref={box}
      class={wraps ? 'fitted wraps' : 'fitted'}
      dir={isSentence ? 'ltr' : 'auto'}
      title={text}
    />
  );
}

function fit(element: HTMLElement, text: string, keeps: number): void {
  // A typeface's accents and tails stand a little outside its lines.
  const fits = (): boolean =>
    element.scrollWidth <= element.clientWidth &&
    element.scrollHeight <= 1.05 * element.clientHeight + 1;
  element.textContent = text;
  SCALES.some((scale) => ((element.style.fontSize = `${scale}em`), fits()));
  const letters = Array.from(text);
  for (let kept = letters.length - keeps; !fits() && kept > 0; kept = Math.floor(kept * 0.9))
    element.textContent = `${letters.slice(0, kept).join('')}…${letters.slice(-keeps).join('')}`;
}
