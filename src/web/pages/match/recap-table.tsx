import type { ComponentChildren, JSX } from 'preact';
import { sum } from '../../../game/totals';
import type { Place, Side } from '../../bowling/match';
import type { ContestFragment } from '../../bowling/operations.generated';
import { To } from '../../shell/page';
import { Table } from '../../ui/table';
import { PLACE_WORDS } from '../../ui/words';

interface Row {
  readonly id: string;
  readonly name: ComponentChildren;
  readonly games: readonly ComponentChildren[];
  readonly series?: ComponentChildren;
  readonly withHandicap?: ComponentChildren;
}

/** A side's part of the sheet: a row for each bowler in each position, and then the team's. */
export function RecapTable({ side }: { side: Side }): JSX.Element {
  const teamRow = (name: string, cell: (result: ContestFragment) => ComponentChildren): Row => ({
    id: name,
    name: <b>{name}</b>,
    games: side.games.map(({ result }) => cell(result)),
    series: cell(side.series),
  });
  const ifBegun = (result: ContestFragment, figure: number): ComponentChildren =>
    result.pinsWithHandicap > 0 && figure;
  const rows = [
    ...side.placeSeries.flatMap((series, index) =>
      rowsOf(
        side.games.flatMap((game) => game.places[index] ?? []),
        series,
      ),
    ),
    teamRow('Pins', (result) => ifBegun(result, result.pins)),
    teamRow('Handicap', (result) => ifBegun(result, result.pinsWithHandicap - result.pins)),
    teamRow('With handicap', (result) => <b>{ifBegun(result, result.pinsWithHandicap)}</b>),
    teamRow('Team points', ({ points }) => points),
  ];
  const sheets = side.games.filter(({ gameId }) => gameId);
  return (
    <>
      <Table
        name={`Scores of ${side.name}`}
        rows={rows}
        columns={[
          { title: 'Bowler', isText: true, cell: ({ name }) => name },
          ...side.games.map(({ number }) => ({
            title: `G${number}`,
            cell: ({ games }: Row) => games[number - 1],
          })),
          { title: 'Series', cell: ({ series }) => series },
          { title: '+ Hcp', cell: ({ withHandicap }) => withHandicap },
        ]}
      />
      {sheets.length > 0 && (
        <p class="row unprinted">
          Frame by frame:{' '}
          {sheets.map(({ id, gameId, number }) => (
            <To key={id} path={`games/${gameId}`}>
              Game {number}
            </To>
          ))}
        </p>
      )}
    </>
  );
}

/** One position's rows, given its place in each game. Its series' points stand on the last. */
function rowsOf(places: readonly Place[], series: ContestFragment): Row[] {
  const firsts = places.filter(
    (place) => place === places.find(({ player }) => player?.id === place.player?.id),
  );
  return firsts.map(({ id, player, average, handicap }, index): Row => {
    const own = places.filter((place) => place.player?.id === player?.id);
    const counted = own.filter(({ kind }) => kind !== 'PENDING');
    const pins = sum(counted.map(({ result }) => result.pins));
    return {
      id,
      name: (
        <>
          {player ? <To path={`players/${player.id}`}>{player.name}</To> : 'Vacant'}
          <small class="quiet">
            {average == null ? 'No average' : `Avg ${average}`} · Hcp {handicap}
          </small>
        </>
      ),
      games: places.map((place) => own.includes(place) && pinsOf(place, handicap)),
      series: counted.length > 0 && pins,
      withHandicap: (
        <>
          {counted.length > 0 && pins + sum(counted.map((place) => place.handicap))}
          {index === firsts.length - 1 && pointsOf(series)}
        </>
      ),
    };
  });
}

function pinsOf({ kind, result, handicap }: Place, usualHandicap: number): JSX.Element {
  return (
    <>
      {kind === 'BOWLING' ? (
        <i class="bowling">{result.pins}…</i>
      ) : (
        kind !== 'PENDING' && result.pins
      )}
      {PLACE_WORDS[kind] && <small class="quiet">{PLACE_WORDS[kind]}</small>}
      {handicap !== usualHandicap && <small class="quiet">Hcp {handicap}</small>}
      {pointsOf(result)}
    </>
  );
}

function pointsOf({ points }: ContestFragment): JSX.Element | null {
  return points ? <small class="won">+{points} pt</small> : null;
}
