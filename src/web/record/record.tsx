import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { modelOf, type Sheet } from '../../client/model';
import { PINS_IN_RACK } from '../../scoring/pins';
import {
  isOpenPlay,
  type ListedGame,
  listGames,
  MOST_GAMES_LISTED,
  peopleOn,
} from '../bowling/games';
import { useLiveOnceRead, useRead, useWatch } from '../connection/hooks';
import { useRevision } from '../connection/revision';
import { BowlerCard } from '../scoring/bowler-card';
import { GetPlayerDocument, type GetPlayerQuery } from '../scoring/operations.generated';
import { AbsentPage, Card, Page, PrintButton, To } from '../shell/page';
import { Table } from '../ui/table';
import { dateOf, describeGame, rulesetTitle } from '../ui/words';
import { GetPlayerStatsDocument, WatchPlayerDocument } from './operations.generated';
import { AveragePlot } from './plot';
import './record.css';
import { Headlines, Leaves } from './statistics';

export type Player = NonNullable<GetPlayerQuery['player']>;

interface RecordProps {
  playerId: string;
  /** Goes first on the page. `revision` rises when the record may have changed. */
  children?: (player: Player, revision: number) => ComponentChildren;
  /** The player has been erased, or merged into another. */
  onGone?: () => void;
}

/** The page of a player's games and statistics, which follows them live. */
export function RecordPage({ playerId, children, onGone }: RecordProps): JSX.Element {
  const live = useWatch(WatchPlayerDocument, { playerId });
  const game = live?.scoreUpdated.game;
  const isOwn = (bowler: Parameters<typeof peopleOn>[0]): boolean =>
    peopleOn(bowler).some((each) => each.playerId === playerId);
  const own = game?.bowlers.find(isOwn);
  // The subscription has only their latest game, and an earlier one may be corrected, unlinked or merged in.
  const cardIds = useRef<string[]>([]);
  const revision = useRevision(
    ({ isSnapshot, event, bowler }) =>
      !isSnapshot &&
      (bowler?.playerId === playerId || cardIds.current.includes(event.bowlerId ?? '')),
  );
  const data = useRead(
    async (ask) => {
      const { player } = await ask(GetPlayerDocument, { id: playerId });
      if (!player) return { player };
      return {
        player,
        stats: (await ask(GetPlayerStatsDocument, { playerId })).playerStats,
        games: await listGames(ask, { playerId }),
      };
    },
    // Read again when they begin or finish a game, are erased, or stop being public.
    [
      revision,
      live === null,
      game?.id,
      own?.id,
      game?.status,
      own?.scorecard.isComplete && own.score,
    ],
  );
  useLiveOnceRead(data);
  useEffect(() => void (data !== undefined && !data?.player && onGone?.()), [data]);
  if (!data?.player) return <AbsentPage noun="player" found={data && null} />;

  const rows = data.games.flatMap((game) =>
    game.bowlers.filter(isOwn).map((bowler) => ({ ...game, bowler })),
  );
  cardIds.current = rows.map(({ bowler }) => bowler.id);
  const counting = rows.filter(
    ({ ruleset, bowler }) =>
      ruleset === 'STANDARD' &&
      !bowler.rotation &&
      bowler.strikeAt === PINS_IN_RACK &&
      bowler.scorecard.isComplete,
  );
  return (
    <Page title={data.player.name}>
      {children?.(data.player, revision)}
      {own && game?.turn && <NowBowling sheet={game} bowlerId={own.id} />}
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

function NowBowling({ sheet, bowlerId }: { sheet: Sheet; bowlerId: string }): JSX.Element {
  const bowler = modelOf(sheet).bowlers.find(({ id }) => id === bowlerId);
  return (
    <Card
      title={sheet.laneNumber ? `Bowling on lane ${sheet.laneNumber}` : 'Bowling'}
      class="unprinted"
      tools={<To path={`games/${sheet.id}`}>The whole game</To>}
    >
      {bowler && (
        <BowlerCard sheet={sheet} bowler={bowler} isUp={sheet.turn?.bowler.id === bowlerId} />
      )}
    </Card>
  );
}

function notesOn(
  game: ListedGame,
  { strikeAt, scorecard, rotation }: ListedGame['bowlers'][number],
): string {
  // In a match or a tournament, a score from paper may have ended the card.
  const leftOff = isOpenPlay(game) ? 'Withdrew' : 'Not finished on the lane';
  const notes = [
    game.matchId && 'League',
    game.tournamentId && 'Tournament',
    rotation && 'Baker',
    game.ruleset !== 'STANDARD' && rulesetTitle(game.ruleset),
    strikeAt < PINS_IN_RACK && `No-tap ${strikeAt}`,
    !scorecard.isComplete && (game.status === 'COMPLETE' ? leftOff : describeGame(game)),
  ];
  return notes.filter(Boolean).join(', ');
}
