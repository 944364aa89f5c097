import type { ComponentChildren, JSX } from 'preact';
import type { ContestFragment } from '../../../schema/documents';
import type { Match, Place, Side } from '../shared/bowling/match';
import { To } from '../shared/ui/page';
import { Table } from '../shared/ui/table';
import { PLACE_WORDS } from '../shared/words';

interface Row {
  readonly id: string;
  readonly name: ComponentChildren;
  readonly games: readonly ComponentChildren[];
  readonly series: ComponentChildren;
}

/** A side's part of the sheet: a row for each position, and then the team's. */
export function RecapTable({ match, side }: { match: Match; side: Side }): JSX.Element {
  const positions = side.placeSeries.map((series, index): Row => {
    const places = side.games.flatMap((game) => game.places[index] ?? []);
    return {
      id: series.id,
      name: <Bowlers places={places} />,
      games: places.map(pinsOf),
      series: (
        <>
          {series.pins || null}
          {pointsOf(series)}
        </>
      ),
    };
  });
  const teamRow = (name: string, cell: (result: ContestFragment) => ComponentChildren): Row => ({
    id: name,
    name: <b>{name}</b>,
    games: side.games.map(({ result }) => cell(result)),
    series: cell(side.series),
  });
  const ifBegun = (result: ContestFragment, figure: number): ComponentChildren =>
    match.status !== 'SCHEDULED' && result.pinsWithHandicap > 0 && figure;
  const rows = [
    ...positions,
    teamRow('Pins', (result) => ifBegun(result, result.pins)),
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

/** Whoever filled a position, with the game from which they did if that was not the first. */
function Bowlers({ places }: { places: readonly Place[] }): JSX.Element {
  return (
    <>
      {places.map(({ id, player, average, handicap }, game) => {
        if (game > 0 && player?.id === places[game - 1]?.player?.id) return null;
        return (
          <div key={id}>
            {player ? <To path={`players/${player.id}`}>{player.name}</To> : 'Vacant'}
            <small class="quiet">
              {game > 0 && `From game ${game + 1} · `}
              {average == null ? 'No average' : `Avg ${average}`} · Hcp {handicap}
            </small>
          </div>
        );
      })}
    </>
  );
}

function pinsOf({ kind, result }: Place): JSX.Element {
  return (
    <>
      {kind === 'BOWLING' ? (
        <i class="bowling">{result.pins}…</i>
      ) : (
        kind !== 'PENDING' && result.pins
      )}
      {PLACE_WORDS[kind] && <small class="quiet">{PLACE_WORDS[kind]}</small>}
      {pointsOf(result)}
    </>
  );
}

function pointsOf({ points }: ContestFragment): JSX.Element | null {
  return points ? <small class="won">+{points} pt</small> : null;
}
