import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { modelOf, type Sheet } from '../../client/model';
import { peopleOn } from '../bowling/games';
import { type Ask, useLiveOnceRead, useRead, useWatch } from '../connection/hooks';
import { readUpTo } from '../connection/paging';
import { useRevision } from '../connection/revision';
import { BowlerCard } from '../scoring/bowler-card';
import { GetPlayerDocument, type GetPlayerQuery } from '../scoring/operations.generated';
import { AbsentPage, Card, Page, PrintButton, To } from '../shell/page';
import { Table } from '../ui/table';
import { dateOf } from '../ui/words';
import {
  GetPlayerScoresDocument,
  type GetPlayerScoresQuery,
  GetPlayerStatsDocument,
  WatchPlayerDocument,
} from './operations.generated';
import { Trends } from './plot';
import './record.css';
import { Headlines, Leaves, Months } from './statistics';

export type Player = NonNullable<GetPlayerQuery['player']>;

export type Score = GetPlayerScoresQuery['playerScores']['edges'][number]['node'];
/** Enough of a score to name it, and to take it off the record. */
export type ScoreRef = Pick<
  Score,
  'id' | 'at' | 'pins' | 'source' | 'gameId' | 'matchId' | 'tournamentId'
>;

const ROWS = 20;
const PLOTTED = 100;

interface RecordProps {
  playerId: string;
  /** For the player's own page: with the games that they bowled elsewhere, and what they can do about a game. */
  own?: {
    readonly tools: ComponentChildren;
    readonly change: (score: ScoreRef) => ComponentChildren;
  };
  /** Goes after the statistics. `revision` rises when the record may have changed. */
  children?: (player: Player, revision: number) => ComponentChildren;
  /** Goes last. */
  foot?: (player: Player) => ComponentChildren;
  /** The player has been erased, or merged into another. */
  onGone?: () => void;
}

/** The page of a player's games and statistics, which follows them live. */
export function RecordPage({ playerId, own, children, foot, onGone }: RecordProps): JSX.Element {
  const live = useWatch(WatchPlayerDocument, { playerId });
  const game = live?.scoreUpdated.game;
  const card = game?.bowlers.find((bowler) =>
    peopleOn(bowler).some((each) => each.playerId === playerId),
  );
  // The subscription has only their latest game, and an earlier one may be corrected, unlinked or merged in.
  const cardIds = useRef<(string | undefined)[]>([]);
  const revision = useRevision(
    ({ isSnapshot, event, bowler }) =>
      !isSnapshot &&
      (bowler?.playerId === playerId || cardIds.current.includes(event.bowlerId ?? '')),
  );
  const [shown, setShown] = useState(ROWS);
  const data = useRead(
    async (ask) => {
      const { player } = await ask(GetPlayerDocument, { id: playerId });
      return player
        ? { player, ...(await readRecord(ask, playerId, !!own, Math.max(shown, PLOTTED))) }
        : { player };
    },
    // Read again when they begin or finish a game, are erased, or stop being public.
    [
      revision,
      Math.max(shown, PLOTTED),
      live === null,
      game?.id,
      card?.id,
      game?.status,
      card?.scorecard.isComplete && card.score,
    ],
  );
  useLiveOnceRead(data);
  useEffect(() => void (data !== undefined && !data?.player && onGone?.()), [data]);
  if (!data?.player) return <AbsentPage noun="player" found={data && null} />;

  const { player, stats, months, nodes: scores } = data;
  cardIds.current = scores.map(({ scorecard }) => scorecard?.id);
  const counted = scores.filter(({ isCounted }) => isCounted).slice(0, PLOTTED);
  return (
    <Page title={player.name}>
      {card && game?.turn && (
        <NowBowling sheet={game} bowlerId={card.id}>
          {own?.change({
            ...game,
            at: game.createdAt,
            pins: card.score,
            source: 'LANES',
            gameId: game.id,
          })}
        </NowBowling>
      )}
      <Card
        title="Statistics"
        tools={
          <>
            {own?.tools}
            <PrintButton />
          </>
        }
      >
        <Headlines stats={stats} />
        <Months months={months} />
      </Card>
      {children?.(player, revision)}
      {counted.length > 0 && (
        <Card
          title={counted.length < stats.games ? `The latest ${counted.length} games` : 'Trends'}
        >
          <Trends scores={counted.reverse()} />
        </Card>
      )}
      <Card title="Games">
        <Table
          name="List of games"
          rows={scores.slice(0, shown)}
          more={scores.length > shown || data.hasMore ? () => setShown(shown + PLOTTED) : undefined}
          empty="No games yet."
          columns={[
            { title: 'When', isText: true, cell: whenOf },
            { title: 'Score', cell: ({ pins }) => <b>{pins}</b> },
            { title: 'Notes', isText: true, cell: (score) => <bdi>{notesOn(score)}</bdi> },
            ...(own ? [{ title: 'Mine?', cell: own.change }] : []),
          ]}
        />
      </Card>
      <Card title="Leaves">
        <Leaves leaves={stats.leaves} />
      </Card>
      {foot?.(player)}
    </Page>
  );
}

async function readRecord(ask: Ask, playerId: string, withOwn: boolean, wanted: number) {
  const statsOf = async (period: { since?: string; until?: string }) =>
    (await ask(GetPlayerStatsDocument, { playerId, withOwn, ...period })).playerStats;
  const monthStart = (ago: number): string =>
    new Date(new Date().getFullYear(), new Date().getMonth() - ago).toISOString();
  return {
    stats: await statsOf({}),
    months: [
      await statsOf({ since: monthStart(0) }),
      await statsOf({ since: monthStart(1), until: monthStart(0) }),
    ],
    ...(await readUpTo(
      wanted,
      async (after) =>
        (await ask(GetPlayerScoresDocument, { playerId, withOwn, after })).playerScores,
    )),
  };
}

function NowBowling({
  sheet,
  bowlerId,
  children,
}: {
  sheet: Sheet;
  bowlerId: string;
  children: ComponentChildren;
}): JSX.Element {
  const bowler = modelOf(sheet).bowlers.find(({ id }) => id === bowlerId);
  return (
    <Card
      title={sheet.laneNumber ? `Bowling on lane ${sheet.laneNumber}` : 'Bowling'}
      class="unprinted"
      tools={
        <>
          <To path={`games/${sheet.id}`}>The whole game</To>
          {children}
        </>
      }
    >
      {bowler && (
        <BowlerCard sheet={sheet} bowler={bowler} isUp={sheet.turn?.bowler.id === bowlerId} />
      )}
    </Card>
  );
}

/** A score from paper leads to where that is, and not to the card that it replaced. */
function whenOf({ at, source, gameId, matchId, tournamentId }: Score): ComponentChildren {
  const path =
    source === 'LANES'
      ? `games/${gameId}`
      : matchId
        ? `matches/${matchId}`
        : tournamentId && `tournaments/${tournamentId}`;
  return path ? <To path={path}>{dateOf(at)}</To> : dateOf(at);
}

function notesOn({ source, matchId, tournamentId, place, isCounted }: Score): string {
  const notes = [
    matchId && 'League',
    tournamentId && 'Tournament',
    source === 'PAPER' && 'From paper',
    source === 'OWN' && (place ?? 'Elsewhere'),
    !isCounted && 'Does not count',
  ];
  return notes.filter(Boolean).join(', ');
}
