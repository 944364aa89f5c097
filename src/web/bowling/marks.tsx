import type { JSX } from 'preact';
import { FRAMES_IN_GAME } from '../../scoring/frame';
import { PINS_IN_RACK } from '../../scoring/pins';

export interface MarkedBall {
  readonly mark: string;
  readonly pins: number;
  readonly isSplit: boolean;
  readonly isInDoubt?: boolean;
}

interface MarksProps {
  balls: readonly MarkedBall[];
  /** How many of them the server has. The rest are shown as waiting. */
  recorded?: number;
  /** With a frame's number, it has that frame's boxes, empty ones too. */
  frame?: number;
}

/** A frame's balls as on paper, with splits circled, and the pins beside a no-tap strike. */
export function Marks({ balls, recorded = balls.length, frame }: MarksProps): JSX.Element {
  const boxes = frame === undefined ? 0 : frame === FRAMES_IN_GAME ? 3 : 2;
  const blanks = Array.from({ length: Math.max(boxes - balls.length, 0) }, (_, index) => (
    <span key={`blank ${index}`} class="mark" />
  ));
  const marks = balls.map(({ mark, pins, isSplit, isInDoubt }, index) => (
    <span
      key={index}
      class={`mark${isSplit ? ' split' : ''}${index < recorded ? '' : ' waiting'}`}
      data-mark={mark}
      data-no-tap={mark === 'X' && pins < PINS_IN_RACK ? pins : undefined}
    >
      {mark === '-' ? '–' : mark}
      {isInDoubt && <sup class="doubt">?</sup>}
    </span>
  ));
  const isInTheCorner = boxes === 2 && balls[0]?.mark === 'X';
  return <span class="marks">{isInTheCorner ? [...blanks, ...marks] : [...marks, ...blanks]}</span>;
}
