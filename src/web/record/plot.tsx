import type { JSX } from 'preact';
import { counted } from '../../text/counted';

const STEP = 50;
/** In percent of the picture, which stretches with the page while its text does not. */
const AREA = { left: 11, right: 98, top: 5, bottom: 86 };

/** Each game as a dot, oldest first, and the average so far as a line. */
export function AveragePlot({
  games,
}: {
  games: readonly { at: string; score: number }[];
}): JSX.Element {
  const scores = games.map(({ score }) => score);
  const low = STEP * Math.floor(Math.min(...scores, 299) / STEP);
  const high = Math.max(low + STEP, STEP * Math.ceil(Math.max(...scores) / STEP));
  const x = (index: number): string =>
    `${AREA.left + ((AREA.right - AREA.left) * (index + 0.5)) / games.length}%`;
  const y = (score: number): string =>
    `${AREA.bottom - ((AREA.bottom - AREA.top) * (score - low)) / (high - low)}%`;
  const levels = Array.from({ length: (high - low) / STEP + 1 }, (_, index) => low + index * STEP);
  let pins = 0;
  const averages = scores.map((score, index) => (pins += score) / (index + 1));
  const dayOf = (index: number): string =>
    new Date(games[index]?.at ?? 0).toLocaleDateString(undefined, { dateStyle: 'medium' });

  return (
    <figure>
      <svg
        class="plot"
        role="img"
        aria-label={`Average over ${counted(games.length, 'game')}, from ${scores[0]} to ${(pins / games.length).toFixed(1)}`}
      >
        {levels.map((level) => (
          <g key={level}>
            <line
              class="level"
              x1={`${AREA.left}%`}
              x2={`${AREA.right}%`}
              y1={y(level)}
              y2={y(level)}
            />
            <text x={`${AREA.left - 1}%`} y={y(level)} dy="0.35em" text-anchor="end">
              {level}
            </text>
          </g>
        ))}
        {scores.map((score, index) => (
          <circle key={index} cx={x(index)} cy={y(score)} r={3} />
        ))}
        {averages.slice(1).map((average, index) => (
          <line
            key={index}
            class="average"
            x1={x(index)}
            y1={y(averages[index] ?? 0)}
            x2={x(index + 1)}
            y2={y(average)}
          />
        ))}
        <text x={`${AREA.left}%`} y="98%">
          {dayOf(0)}
        </text>
        <text x={`${AREA.right}%`} y="98%" text-anchor="end">
          {dayOf(games.length - 1)}
        </text>
      </svg>
      <figcaption class="quiet">
        Dots are games, in order. The line is the average so far.
      </figcaption>
    </figure>
  );
}
