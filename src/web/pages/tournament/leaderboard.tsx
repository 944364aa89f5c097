import { Fragment, type JSX } from 'preact';
import { To } from '../../shell/page';
import { lastAboveCut, type Line, placeOf, signed, squadOf } from '../../tournament/board';
import { upTo } from '../../ui/fields';
import type { StageProps } from './props';

/** Lines that are found stand above the rest too, if there are no more than this. */
const MOST_PINNED = 25;

interface LeaderboardProps extends StageProps {
  isFound: (entryId: string) => boolean;
}

export function Leaderboard({ tournament, stage, isFound }: LeaderboardProps): JSX.Element {
  const { leaderboard, games } = stage;
  const last = lastAboveCut(stage);
  const isLive = stage.status !== 'COMPLETE';
  const found = leaderboard.filter(({ entry }) => isFound(entry.id));
  const columns = 5 + games + Number(!!last) + 2 * Number(isLive);

  const row = (line: Line): JSX.Element => (
    <tr aria-current={isFound(line.entry.id)} class={line.hasWithdrawn ? 'quiet' : ''}>
      <td>{placeOf(line)}</td>
      <td class="text">
        <bdi>{line.entry.name}</bdi>
        {noteOn(line) && <small class="quiet">{` ${noteOn(line)}`}</small>}
        <small class="quiet narrow" data-scores={scoresOf(line)} />
      </td>
      <td>
        <b>{line.games > 0 && signed(line.overUnder)}</b>
      </td>
      {last && <td>{line.games > 0 && !line.hasWithdrawn && signed(line.toCut ?? 0)}</td>}
      {isLive && <td class="live">{line.liveScore}</td>}
      {isLive && (
        <td>{line.laneNumber && <To path={`lanes/${line.laneNumber}`}>{line.laneNumber}</To>}</td>
      )}
      <td class="wide">{line.games}</td> <td class="wide">{line.pinsWithHandicap}</td>
      {line.scores.map((score, game) => (
        <td key={game} class="quiet wide">
          {score}
        </td>
      ))}
    </tr>
  );
  const titles = [
    'Place',
    'Entry',
    '+/−',
    ...(last ? ['To cut'] : []),
    ...(isLive ? ['Now', 'Lane'] : []),
    'Games',
    'Total',
    ...upTo(games).map((game) => `G${game}`),
  ];
  return (
    <div class="scrolls" role="group" aria-label="Leaderboard" tabIndex={0}>
      <table class="board">
        <thead>
          <tr>
            {titles.map((title, index) => (
              <th
                key={title}
                scope="col"
                class={
                  title === 'Entry' ? 'text' : index >= titles.indexOf('Games') ? 'wide' : undefined
                }
              >
                {title}
              </th>
            ))}
          </tr>
        </thead>
        {found.length > 0 && found.length <= MOST_PINNED && found.length < leaderboard.length && (
          <tbody class="pinned unprinted">
            {found.map((line) => (
              <Fragment key={line.id}>{row(line)}</Fragment>
            ))}
          </tbody>
        )}
        <tbody>
          {leaderboard.map((line) => (
            <Fragment key={line.id}>
              {row(line)}
              {line === last && (
                <tr class="cut">
                  <td colSpan={columns}>The cut: {signed(line.overUnder)}</td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
      <small class="quiet">
        Places count finished games, over or under 200 a card.
        {tournament.rules.handicapPercent > 0 &&
          ' +/− and Total have handicap, and single games do not.'}
      </small>
    </div>
  );
}

function noteOn(line: Line): string {
  return [squadOf(line), line.entry.isWithdrawn && !line.hasWithdrawn && 'Has withdrawn since']
    .filter(Boolean)
    .join(' · ');
}

/** On a phone this stands under the name, in place of the last columns. */
function scoresOf({ scores, games, pinsWithHandicap }: Line): string {
  return games > 0
    ? `${scores.filter((score) => score !== null).join(' ')} · Total\u00a0${pinsWithHandicap}`
    : '';
}
