import type { JSX } from 'preact';
import {
  currentStageOf,
  type Duel,
  lastAboveCut,
  placeOf,
  signed,
  type Stage,
  type Tournament,
} from '../../tournament/board';
import { Bracket, DuelBox, layOut } from '../../tournament/bracket';
import { Fitted } from '../../ui/fitted';

const ROWS = 13;
const DUELS_ON_A_PAGE = 12;
/** In rem: the room under the header, and the sizes of a bracket's text. */
const ROOM = { width: 96, height: 48.5, leastText: 1.4, mostText: 2.8 };

interface Page {
  readonly title: string;
  readonly content: JSX.Element;
}

/** The stage under way and, once it is all over, the placings. */
export function pagesOf(tournament: Tournament): Page[] {
  const stage = currentStageOf(tournament);
  if (!stage) return [];
  const titled = (title: string, contents: JSX.Element[]): Page[] =>
    contents.map((content) => ({ title, content }));
  const own = titled(
    stage.name,
    stage.kind === 'BLOCK' ? leaderboardPages(stage) : duelPages(stage),
  );
  if (stage.kind === 'BLOCK' && tournament.stages.length === 1) return own;
  const rows = tournament.placings.map(({ id, rank, entry }) => (
    <tr key={id} class={rank === 1 ? 'won' : ''}>
      <td>{rank}</td>
      <th scope="row">
        <Fitted text={entry.name} />
      </th>
    </tr>
  ));
  return [...titled('Final placings', tablePages(['Place', 'Entry'], rows)), ...own];
}

function leaderboardPages(stage: Stage): JSX.Element[] {
  const last = lastAboveCut(stage);
  const isLive = stage.status !== 'COMPLETE';
  const hasSquads = stage.leaderboard.some(({ squad }) => squad);
  const rows = stage.leaderboard.map((line) => (
    <tr key={line.id} class={line === last ? 'cut' : line.entry.isWithdrawn ? 'quiet' : ''}>
      <td>{placeOf(line)}</td>
      <th scope="row">
        <Fitted
          text={line.entry.name + (line.entry.isWithdrawn && !line.hasWithdrawn ? ' (WD)' : '')}
        />
      </th>
      {hasSquads && <td class="quiet">{line.squad}</td>}
      <td>
        <b>{line.games > 0 && signed(line.overUnder)}</b>
      </td>
      <td class="quiet">{line.games}</td>
      <td class={isLive ? 'live' : ''}>{isLive ? line.liveScore : line.pinsWithHandicap}</td>
      {isLive && <td class="quiet">{line.laneNumber}</td>}
    </tr>
  ));
  const caption =
    stage.tiedAtCut.length > 0
      ? 'A roll-off decides the cut'
      : last && `The cut is at ${signed(last.overUnder)}`;
  return tablePages(
    [
      'Place',
      'Entry',
      ...(hasSquads ? ['Squad'] : []),
      '+/−',
      'Games',
      ...(isLive ? ['Now', 'Lane'] : ['Total']),
    ],
    rows,
    caption,
  );
}

/** Two columns to a page. */
function tablePages(
  titles: readonly string[],
  rows: readonly JSX.Element[],
  caption?: string,
): JSX.Element[] {
  const tables = inGroups(rows, ROWS).map((group, index) => (
    <table key={index}>
      <thead>
        <tr>
          {titles.map((title) => (
            <th key={title} scope="col" class={['+/−', 'Total'].includes(title) ? 'wide' : ''}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{group}</tbody>
    </table>
  ));
  return inGroups(tables, 2).map((columns) => (
    <>
      <div class="columns">{columns}</div>
      <p class="caption">{caption}</p>
    </>
  ));
}

/** As many rounds as can be read. While those under way are too many to draw, their duels go page by page. */
function duelPages(stage: Stage): JSX.Element[] {
  const { duels, kind } = stage;
  const now = (duels.find(({ winnerId }) => !winnerId) ?? duels[duels.length - 1])?.round ?? 1;
  for (let round = Math.max(now - 4, 1); round <= now; round++) {
    const drawn = duels.filter((duel) => duel.round >= round);
    const { width, height } = layOut(drawn, kind);
    const size = Math.min(ROOM.width / width, ROOM.height / height, ROOM.mostText);
    if (size >= ROOM.leastText)
      return [
        <div class="middle" style={{ fontSize: `${size}rem` }}>
          <Bracket stage={stage} duels={drawn} />
        </div>,
      ];
  }
  const isCurrent = ({ round, sides }: Duel): boolean =>
    round === now || (round > now && sides.length === 2);
  return inGroups(duels.filter(isCurrent), DUELS_ON_A_PAGE).map((group) => (
    <div class="boxes">
      {group.map((duel) => (
        <DuelBox key={duel.id} stage={stage} duel={duel} />
      ))}
    </div>
  ));
}

function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
