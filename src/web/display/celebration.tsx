import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { NewsFragment } from '../../../schema/documents';

const SHOWN_MS = 2000;
const PERFECT_GAME = 300;

/** Shows briefly over the sheet, until the next update at the latest. */
export function Celebration({ news }: { news: NewsFragment }): JSX.Element | null {
  const [celebrated, setCelebrated] = useState<NewsFragment>();
  useEffect(() => {
    const timer = setTimeout(() => setCelebrated(news), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [news]);

  const cheer = cheerFor(news);
  if (!cheer || celebrated === news || matchMedia('(prefers-reduced-motion: reduce)').matches) {
    return null;
  }
  return (
    <div key={news.event.id} class="celebration" aria-hidden="true">
      <strong>{cheer}</strong>
      <span class="clipped" dir="auto">
        {news.bowler?.name}
      </span>
    </div>
  );
}

function cheerFor({ isSnapshot, ball, bowler }: NewsFragment): string | undefined {
  if (isSnapshot || !ball || !bowler) return undefined;
  if (bowler.score === PERFECT_GAME) return '300!';
  if (ball.isStrike) return bowler.scorecard.stats.strikeStreak === 3 ? 'Turkey!' : 'Strike!';
  return ball.isSpare ? 'Spare!' : undefined;
}
