import type { JSX } from 'preact';
import { AbsentPage, Card, mount, Page, PrintButton, To } from '../shared/ui/page';
import {
  GetPlayerDocument,
  GetPlayerStatsDocument,
  type GetPlayerStatsQuery,
} from '../../../schema/documents';
import { PINS_IN_RACK } from '../../scoring/pins';
import { SUBJECT as playerId } from '../shared/address';
import { type ListedGame, listGames, MOST_GAMES_LISTED } from '../shared/bowling/games';
import { PinDiagram } from '../shared/bowling/pin-diagram';
import { useLiveOnceRead, useRead } from '../shared/connection/hooks';
import { Table } from '../shared/ui/table';
import { dateOf, describeGame, rulesetTitle } from '../shared/words';
import { AveragePlot } from './plot';
import './player.css';

type Stats = GetPlayerStatsQuery['playerStats'];

function PlayerPage(): JSX.Element {
  const data = useRead(async (ask) => {
    const { player } = await ask(GetPlayerDocument, { id: playerId });
    if (!player) return { player };
    return {
      player,
      stats: (await ask(GetPlayerStatsDocument, { playerId })).playerStats,
      games: await listGames(ask, { playerId }),
    };
  }, []);
  useLiveOnceRead(data);
  if (!data?.player) return <AbsentPage noun="player" found={data && null} />;

  const rows = data.games.flatMap((game) =>
    game.bowlers
      .filter((each) => each.playerId === playerId)
      .map((bowler) => ({ ...game, bowler })),
  );
  const counting = rows.filter(
    ({ ruleset, bowler }) =>
      ruleset === 'STANDARD' && bowler.strikeAt === PINS_IN_RACK && bowler.scorecard.isComplete,
  );
  return (
    <Page title={data.player.name}>
      <Card title="Statistics" tools={<PrintButton />}>
        <Headlines stats={data.stats} />
        {counting.length > 0 && (
          <AveragePlot
            games={counting
              .map(({ createdAt, bowler }) => ({ at: createdAt, score: bowler.score }))
              .reverse()}
          />
        )}
      </Card>
      <Card title="Leaves">
        <Leaves leaves={data.stats.leaves} />
      </Card>
      <Card title={rows.length < MOST_GAMES_LISTED ? 'Games' : 'Latest games'}>
        <Table
          name="List of games"
          rows={rows}
          empty="No games yet."
          columns={[
            {
              title: 'When',
              isText: true,
              cell: ({ id, createdAt }) => <To path={`games/${id}`}>{dateOf(createdAt)}</To>,
            },
            { title: 'Score', cell: ({ bowler }) => <b>{bowler.score}</b> },
            { title: 'Notes', isText: true, cell: (row) => notesOn(row, row.bowler) },
          ]}
        />
      </Card>
    </Page>
  );
}

function Headlines({ stats }: { stats: Stats }): JSX.Element {
  if (stats.average == null) return <p class="quiet">No finished standard game yet.</p>;
  const figures = {
    Average: stats.average.toFixed(1),
    Games: stats.games,
    'High game': stats.highGame,
    Strikes: percent(stats.strikes, stats.strikeChances),
    Spares: percent(stats.spares, stats.spareChances),
  };
  return (
    <dl>
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt class="quiet">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Leaves({ leaves }: Pick<Stats, 'leaves'>): JSX.Element {
  if (leaves.length === 0)
    return <p class="quiet">None yet. Leaves come from games scored pin by pin.</p>;
  return (
    <ul class="leaves">
      {leaves.map(({ id, standing, isSplit, attempts, conversions }) => (
        <li key={id}>
          <PinDiagram standing={standing} />
          <b>
            {standing.join('-')}
            {isSplit && ' split'}
          </b>
          <small class="quiet">
            {conversions} of {attempts} · {percent(conversions, attempts)}
          </small>
        </li>
      ))}
    </ul>
  );
}

function notesOn(game: ListedGame, { strikeAt, scorecard }: ListedGame['bowlers'][number]): string {
  const notes = [
    game.matchId && 'League',
    game.ruleset !== 'STANDARD' && rulesetTitle(game.ruleset),
    strikeAt < PINS_IN_RACK && `No-tap ${strikeAt}`,
    !scorecard.isComplete && (game.status === 'COMPLETE' ? 'Withdrew' : describeGame(game)),
  ];
  return notes.filter(Boolean).join(', ');
}

function percent(part: number, whole: number): string {
  return whole > 0 ? `${Math.round((100 * part) / whole)}%` : '–';
}

mount(<PlayerPage />);
