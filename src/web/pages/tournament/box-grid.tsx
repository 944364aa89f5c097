import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Enter and the arrow keys move among the boxes of the table inside. Past the last box the focus
 * waits, so that more typing overwrites nothing, and goes on when the next duel's boxes appear.
 */
export function BoxGrid({ children }: { children: ComponentChildren }): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  const end = useRef<HTMLParagraphElement>(null);
  const lastLeft = useRef<HTMLInputElement | undefined>(undefined);
  const boxAfter = (box: HTMLInputElement, step: number): HTMLInputElement | undefined => {
    const boxes = Array.from(grid.current?.querySelectorAll('input') ?? []);
    return boxes.includes(box) ? boxes[boxes.indexOf(box) + step] : undefined;
  };
  useLayoutEffect(() => {
    if (lastLeft.current && document.activeElement === end.current)
      boxAfter(lastLeft.current, 1)?.focus();
  });

  const move = (event: KeyboardEvent): void => {
    const box = event.target;
    // Once part of a score has gone astray, the rest must not land in a box.
    lastLeft.current = undefined;
    if (!(box instanceof HTMLInputElement)) return;
    const across = box.closest('tr')?.querySelectorAll('input').length ?? 1;
    const step = { Enter: 1, ArrowDown: across, ArrowUp: -across }[event.key];
    if (!step) return;
    event.preventDefault();
    lastLeft.current = box;
    (boxAfter(box, step) ?? (step === 1 ? end.current : box))?.focus();
  };
  return (
    <div ref={grid} onKeyDown={move}>
      {children}
      <p ref={end} class="quiet grid-end" tabIndex={-1}>
        That is the last box for now.
      </p>
    </div>
  );
}
