import type { JSX } from 'preact';

interface MarksProps {
  balls: readonly { readonly mark: string; readonly isSplit: boolean }[];
  /** How many of them the server has. The rest are shown as waiting. */
  recorded?: number;
}

/** A frame's balls as on paper, with splits circled. */
export function Marks({ balls, recorded = balls.length }: MarksProps): JSX.Element {
  return (
    <span class="marks">
      {balls.map(({ mark, isSplit }, index) => (
        <span
          key={index}
          class={`mark${isSplit ? ' split' : ''}${index < recorded ? '' : ' waiting'}`}
          data-mark={mark}
        >
          {mark === '-' ? '–' : mark}
        </span>
      ))}
    </span>
  );
}
