import type { JSX } from 'preact';
import type { Ball } from '../sheet';

/** A frame's balls as on paper, with splits circled. */
export function Marks({
  balls,
}: {
  balls: readonly Pick<Ball, 'mark' | 'isSplit'>[];
}): JSX.Element {
  return (
    <span class="marks">
      {balls.map(({ mark, isSplit }, index) => (
        <span key={index} class={isSplit ? 'mark split' : 'mark'} data-mark={mark}>
          {mark === '-' ? '–' : mark}
        </span>
      ))}
    </span>
  );
}
