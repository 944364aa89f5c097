import type { JSX } from 'preact';
import { Card } from '../../../shell/page';
import type { HighsFragment } from '../operations.generated';
import type { League } from '../season';

interface HighsProps {
  league: League;
  title: string;
  lists: readonly HighsFragment[];
}

export function Highs({
  league: { rules, members },
  title,
  lists,
}: HighsProps): JSX.Element | null {
  // Leaves out each list that would only repeat another.
  const isWanted = ({ highs, isTeams, isSeries, hasHandicap }: HighsFragment): boolean =>
    highs.length > 0 &&
    (!isSeries || rules.games > 1) &&
    (!hasHandicap ||
      (rules.handicapPercent > 0 && (isTeams || rules.handicapMethod === 'INDIVIDUAL')));
  // Where only some bowlers' highs were carried over, those are in the list all the same.
  const isPartlyCarried = (isSeries: boolean): boolean =>
    members.some((each) => (isSeries ? each.priorHighSeries : each.priorHighGame));
  const shown = lists.filter(isWanted);
  if (shown.length === 0) return null;
  return (
    <Card title={title}>
      <dl class="highs">
        {shown.map(({ id, isTeams, isSeries, hasHandicap, sinceWeek, highs }) => (
          <div key={id}>
            <dt class="quiet">
              {isTeams ? 'Team' : 'Bowler'} {hasHandicap ? 'handicap' : 'scratch'}{' '}
              {isSeries ? 'series' : 'game'}
              {sinceWeek &&
                !isTeams &&
                !hasHandicap &&
                isPartlyCarried(isSeries) &&
                ', for some only'}
              {sinceWeek && ` since week ${sinceWeek}`}
            </dt>
            {highs.map((high) => (
              <dd key={high.id}>
                <b>{high.pins}</b> <bdi>{high.name}</bdi>
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </Card>
  );
}
