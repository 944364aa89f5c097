import type { JSX } from 'preact';
import { scoreSheet } from '../../client';
import { tallyOf } from '../../scoring/tally';
import { counted } from '../../text/counted';

/** In percent of the picture, which stretches with the page while its text does not. */
const AREA = { left: 11, right: 98, top: 5, bottom: 86 };

/** One game's share of a rate: so many in so many tries. */
interface Point {
  readonly at: string;
  readonly count: number;
  readonly tries: number;
}

/** `scores` are oldest first. */
export function Trends({
  scores,
}: {
  scores: readonly { at: string; pins: number; scorecard?: { notation: string } | null }[];
}): JSX.Element {
  const cards = scores.flatMap(({ at, scorecard }) =>
    scorecard ? { at, card: scoreSheet(scorecard.notation) } : [],
  );
  const spares = cards.map(({ at, card }) => {
    const { spares, spareChances } = tallyOf(card);
    return { at, count: 100 * spares, tries: spareChances };
  });
  return (
    <>
      <Plot
        title="Average"
        step={50}
        most={300}
        games={scores.map(({ at, pins }) => ({ at, count: pins, tries: 1 }))}
      />
      <Plot
        title="First-ball average"
        step={2}
        most={10}
        games={cards.map(({ at, card }) => ({
          at,
          count: card.stats.firstBallAverage ?? 0,
          tries: 1,
        }))}
      />
      <Plot
        title="Spare rate in percent"
        step={25}
        most={100}
        games={spares.filter(({ tries }) => tries > 0)}
      />
    </>
  );
}

/** Each game as a dot, and the figure so far as a line. */
function Plot({
  title,
  step,
  most,
  games,
}: {
  title: string;
  step: number;
  most: number;
  games: readonly Point[];
}): JSX.Element | null {
  if (games.length === 0) return null;
  const scores = games.map(({ count, tries }) => count / tries);
  const low = step * Math.floor(Math.min(...scores, most - 1) / step);
  const high = Math.max(low + step, step * Math.ceil(Math.max(...scores) / step));
  const x = (index: number): string =>
    `${AREA.left + ((AREA.right - AREA.left) * (index + 0.5)) / games.length}%`;
  const y = (score: number): string =>
    `${AREA.bottom - ((AREA.bottom - AREA.top) * (score - low)) / (high - low)}%`;
  const levels = Array.from({ length: (high - low) / step + 1 }, (_, index) => low + index * step);
  let [counts, allTries] = [0, 0];
  const averages = games.map(({ count, tries }) => (counts += count) / (allTries += tries));
  const last = (counts / allTries).toFixed(1);
  const dayOf = (index: number): string =>
    new Date(games[index]?.at ?? 0).toLocaleDateString(undefined, { dateStyle: 'medium' });

  return (
    <figure>
      <svg
        class="plot"
        role="img"
        aria-label={`${title} over ${counted(games.length, 'game')}, from ${Number(scores[0]?.toFixed(1))} to ${last}`}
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
        {title}: {last}. Dots are games, in order. The line is the figure so far.
      </figcaption>
    </figure>
  );
}
