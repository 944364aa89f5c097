import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type {
  LatestBallFragment,
  LiveSheetFragment,
  SheetFragment,
} from '../../../client/operations.generated';
import { PINS_IN_RACK } from '../../../scoring/pins';
import { link } from '../../connection/page';
import { useTimeout } from '../../ui/timers';
import './celebration.css';

const PERFECT_GAME = 300;

/** The everyday ones take only the foot of the screen, and the rare ones its middle, for longer. */
const CHEERS = { spare: 1800, strike: 1800, split: 3000, turkey: 3000, perfect: 8000 };

interface Cheer {
  readonly kind: keyof typeof CHEERS;
  readonly words: string;
}

/** Shows briefly, until the next update at the latest. */
export function Celebration({
  game,
  latest,
}: {
  game: LiveSheetFragment;
  latest: LatestBallFragment;
}): JSX.Element | null {
  const { id } = latest.event;
  // What the page finds when it connects is old news.
  const connection = useMemo(() => link.connections, [latest]);
  const found = useMemo(() => id, [connection]);
  const [celebrated, setCelebrated] = useState<string>();
  const cheer = id === found || id === celebrated ? undefined : cheerFor(game, latest);
  useTimeout(() => setCelebrated(id), cheer && CHEERS[cheer.kind], [id]);
  if (!cheer) return null;
  return (
    <div
      key={latest.event.id}
      class={`celebration ${cheer.kind}`}
      style={{ animationDuration: `${CHEERS[cheer.kind]}ms` }}
      aria-hidden="true"
    >
      <strong>{cheer.words}</strong>
      <span class="clipped" dir="auto">
        {throwerOf(game, latest) ?? latest.bowler?.name}
      </span>
    </div>
  );
}

/** On a Baker card: whoever threw the ball. */
function throwerOf(
  { bowlers }: LiveSheetFragment,
  { bowler, ball }: LatestBallFragment,
): string | undefined {
  const card = bowlers.find(({ id }) => id === bowler?.id);
  const frame = card?.scorecard.frames.findIndex(({ balls }) =>
    balls.some(({ id }) => id === ball?.id),
  );
  return card?.thrownBy?.[frame ?? -1]?.name;
}

function cheerFor(
  { bowlers }: SheetFragment,
  { ball, bowler }: LatestBallFragment,
): Cheer | undefined {
  const card = bowlers.find(({ id }) => id === bowler?.id);
  if (!ball || !bowler || !card) return undefined;
  if (bowler.score === PERFECT_GAME)
    return { kind: 'perfect', words: card.strikeAt < PINS_IN_RACK ? 'No-tap 300!' : '300!' };
  if (ball.isStrike) {
    const streak = bowler.scorecard.stats.strikeStreak;
    if (streak === 3) return { kind: 'turkey', words: 'Turkey!' };
    return {
      kind: 'strike',
      words: streak > 3 ? `${streak} in a row!` : streak === 2 ? 'Double!' : 'Strike!',
    };
  }
  if (!ball.isSpare) return undefined;
  const balls = card.scorecard.frames.flatMap((frame) => frame.balls);
  const first = balls[balls.findIndex(({ id }) => id === ball.id) - 1];
  if (!first?.isSplit) return { kind: 'spare', words: 'Spare!' };
  return { kind: 'split', words: `${first.standing?.join('-') ?? ''} split made!`.trim() };
}
