import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useHasRole } from '../../connection/hooks';
import { Card } from '../../shell/page';
import { describeStage, hasField, signed } from '../../tournament/board';
import { MATCH_WORDS } from '../../ui/words';
import { Alerts } from './alerts';
import { Draw } from './draw';
import { Duels } from './duels';
import { Leaderboard } from './leaderboard';
import type { NameSearch } from './name-search';
import { Paper } from './paper';
import type { StageProps } from './props';
import { StageTools, StartTools } from './stage-tools';

type View = 'Results' | 'Lane draw' | 'Type scores';

/** `onWork` keeps this stage on the page, so that its last score does not take the grid from under the director. */
export function StageCard(
  props: StageProps & { search: NameSearch; isInCharge: boolean; onWork: () => void },
): JSX.Element {
  const { tournament, stage, search, isInCharge, onWork } = props;
  const isCounter = useHasRole('COUNTER');
  const [view, setView] = useState<View>('Results');
  const isBlock = stage.kind === 'BLOCK';
  const views: View[] = [
    'Results',
    ...(isBlock ? (['Lane draw'] as const) : []),
    ...(isInCharge ? (['Type scores'] as const) : []),
  ];
  const shown = views.includes(view) ? view : 'Results';
  return (
    <Card
      title={stage.name}
      tools={isInCharge ? <StageTools {...props} /> : isCounter && <StartTools {...props} />}
    >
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
          <Elsewhere {...props} />
          {shown === 'Lane draw' && <Draw {...props} />}
          {shown === 'Type scores' && <Paper {...props} isWanted={search.isWanted} />}
          {shown === 'Results' && isBlock && <Leaderboard {...props} isFound={search.isFound} />}
          {shown === 'Results' && !isBlock && <Duels stage={stage} isFound={search.isFound} />}
        </>
      )}
    </Card>
  );
}

const MOST_TOLD_OF = 5;

/** Where those who were found, and are not in this stage, have stopped. */
function Elsewhere({
  tournament,
  stage,
  entries,
  search,
}: StageProps & { search: NameSearch }): JSX.Element {
  const here = [...stage.leaderboard, ...stage.duels.flatMap(({ sides }) => sides)].map(
    ({ entry }) => entry.id,
  );
  const blocks = tournament.stages.slice(0, stage.number - 1).reverse();
  const told = entries
    .filter(({ id }) => search.isFound(id) && !here.includes(id))
    .slice(0, MOST_TOLD_OF)
    .flatMap(({ id, name, isWithdrawn }) => {
      const block = blocks.find(({ leaderboard }) =>
        leaderboard.some(({ entry }) => entry.id === id),
      );
      const line = block?.leaderboard.find(({ entry }) => entry.id === id);
      if (!block || !line) return [];
      return (
        <p key={id} role="status">
          <mark dir="auto">{name}</mark> {isWithdrawn ? 'withdrew' : 'missed the cut'}
          {line.games > 0 && `: place ${line.rank} in ${block.name}, at ${signed(line.overUnder)}`}.
        </p>
      );
    });
  return <>{told}</>;
}
