import type { JSX } from 'preact';
import { type MarkedBall, Marks } from './marks';
import './strip.css';

interface StripProps {
  frames: readonly { number: number; balls: readonly MarkedBall[]; runningTotal?: number | null }[];
  now?: number;
}

/** One bowler's ten frames on one line. */
export function Strip({ frames, now }: StripProps): JSX.Element {
  return (
    <div class="strip">
      {frames.map(({ number, balls, runningTotal }) => (
        <div key={number} class={number === now ? 'now' : ''}>
          <Marks balls={balls} frame={number} />
          <b>{runningTotal}</b>
        </div>
      ))}
    </div>
  );
}
