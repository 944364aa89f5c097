import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeStage, hasField } from '../shared/tournament/board';
import { Bracket } from '../shared/tournament/bracket';
import { Card } from '../shared/ui/page';
import { MATCH_WORDS } from '../shared/words';
import { Alerts } from './alerts';
import { Draw } from './draw';
import { useNameSearch } from './name-search';
import { Leaderboard } from './leaderboard';
import { Paper } from './paper';
import type { StageProps } from './props';
import { StageTools } from './stage-tools';

type View = 'Results' | 'Lane draw' | 'Type scores';

/** `onWork` keeps this stage on the page, so that its last score does not take the grid from under the director. */
export function StageCard(
  props: StageProps & { isStaff: boolean; onWork: () => void },
): JSX.Element {
  const { tournament, stage, entries, isStaff, onWork } = props;
  const [view, setView] = useState<View>('Results');
  const search = useNameSearch(entries);
  const isBlock = stage.kind === 'BLOCK';
  const views: View[] = [
    'Results',
    ...(isBlock ? (['Lane draw'] as const) : []),
    ...(isStaff ? (['Type scores'] as const) : []),
  ];
  const shown = views.includes(view) ? view : 'Results';
  return (
    <Card title={stage.name} tools={isStaff && <StageTools {...props} />}>
      <p class="quiet">
        {describeStage(stage)} · {MATCH_WORDS[stage.status]}
      </p>
      <Alerts {...props} />
      {!hasField(stage) && stage.status !== 'COMPLETE' && (
        <p>Who bowls here is known once {tournament.stages[stage.number - 2]?.name} is settled.</p>
      )}
      {hasField(stage) && (
        <>
          <div class="row unprinted views">
            {search.field}
            {(views.length > 1 ? views : []).map((each) => (
              <button
                key={each}
                type="button"
                aria-pressed={each === shown}
                onClick={() => (setView(each), onWork())}
              >
                {each}
              </button>
            ))}
          </div>
          {shown === 'Lane draw' && <Draw {...props} isFound={search.isFound} />}
          {shown === 'Type scores' && (
            <Paper {...props} isWanted={search.isTyped ? search.isFound : () => true} />
          )}
          {shown === 'Results' && isBlock && <Leaderboard stage={stage} isFound={search.isFound} />}
          {shown === 'Results' && !isBlock && (
            <div class="scrolls" role="group" aria-label="Duels" tabIndex={0}>
              <Bracket stage={stage} duels={stage.duels} isMarked={search.isFound} />
            </div>
          )}
        </>
      )}
    </Card>
  );
}
