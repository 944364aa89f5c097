import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Stage } from '../../tournament/board';
import { Bracket, layOut } from '../../tournament/bracket';

interface DuelsProps {
  stage: Stage;
  isFound: (entryId: string) => boolean;
}

/** The whole draw, made a little smaller to fit. Where it still does not, it turns to the round under way. */
export function Duels({ stage, isFound }: DuelsProps): JSX.Element {
  const { duels, kind } = stage;
  const frame = useRef<HTMLDivElement>(null);
  const { places, width } = layOut(duels, kind);
  const now = duels.find(({ winnerId }) => !winnerId) ?? duels[duels.length - 1];
  const column = places.get(now?.number ?? 0)?.x ?? 0;
  const columns = (duels[duels.length - 1]?.round ?? 1) - (duels[0]?.round ?? 1) + 1;
  useEffect(() => {
    frame.current?.scrollTo({ left: (frame.current.scrollWidth * column) / columns });
  }, [column, columns]);
  return (
    <div
      ref={frame}
      class="scrolls duels"
      role="group"
      aria-label="Duels"
      tabIndex={0}
      style={{ '--ems': width }}
    >
      <Bracket stage={stage} duels={duels} isMarked={isFound} />
    </div>
  );
}
