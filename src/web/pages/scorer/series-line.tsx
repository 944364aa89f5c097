import type { JSX } from 'preact';
import type { Sheet } from '../../../client/model';
import type { Series } from '../../bowling/series';
import { To } from '../../shell/page';

/** Each bowler's total over the party's games, and the way back to each. */
export function SeriesLine({
  sheet,
  series,
}: {
  sheet: Sheet;
  series: Series | undefined;
}): JSX.Element | null {
  if (!series?.games?.length) return null;
  return (
    <section aria-label="Series">
      <p>
        Series, with game {series.gameNumber}:{' '}
        {sheet.bowlers.map(({ id, name, scoreWithHandicap }, at) => (
          <span key={id}>
            {at > 0 && ', '}
            <bdi>{name}</bdi>&nbsp;<b>{(series.earlier[at] ?? 0) + scoreWithHandicap}</b>
          </span>
        ))}
      </p>
      <nav aria-label="Earlier games">
        {series.games.map(({ id }, index) => (
          <To key={id} path={`games/${id}`}>
            Game {index + 1}
          </To>
        ))}
      </nav>
    </section>
  );
}
