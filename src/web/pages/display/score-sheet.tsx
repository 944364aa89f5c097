import type { ComponentChildren, JSX } from 'preact';
import type { SheetFragment } from '../../../client/operations.generated';
import { Marks } from '../../bowling/marks';
import type { Match, Place } from '../../bowling/match';
import type { Series } from '../../bowling/series';
import {
  countedInPlaceOf,
  isCutShortByResult,
  type Standing,
  standingOf,
  type Standings,
} from '../../tournament/board';
import { Fitted } from '../../ui/fitted';
import { PLACE_WORDS } from '../../ui/words';
import { CROWD, layoutFor } from './layout';
import './sheet.css';
import { winnersOf } from './status-bar';

type Bowler = SheetFragment['bowlers'][number];

/** Short, so as to stay large. */
const TAGS = { ACTIVE: '', SKIPPED: 'Skip', WITHDRAWN: 'Out' };

/** A bowler as the sheet shows them. Total, Series and Max include the handicap, so that they can be compared. */
interface Line {
  readonly bowler: Bowler;
  readonly handicap: number;
  readonly total: number;
  readonly earlier: number;
  /** In a match or a tournament, the pins that count in place of the card's. */
  readonly blind: number | undefined;
  readonly tag: string;
}

interface Figure {
  readonly title: string;
  readonly width: number;
  readonly cell: (line: Line) => ComponentChildren;
}

interface ScoreSheetProps {
  game: SheetFragment;
  match: Match | undefined;
  standings: Standings | undefined;
  series: Series | undefined;
  /** On a pair, both lanes'. */
  turns: readonly { bowler: { id: string }; frameNumber: number }[];
}

export function ScoreSheet({
  game,
  match,
  standings,
  series,
  turns,
}: ScoreSheetProps): JSX.Element {
  const { bowlers } = game;
  const places = match?.sides
    .flatMap(({ games }) => games)
    .find(({ gameId }) => gameId === game.id)?.places;
  const lines = bowlers.map((bowler, at) =>
    lineOf(bowler, places?.[at], standings, series?.earlier[at]),
  );
  const figures = figuresFor(game, lines, series, standings);
  const isOnPair = (match ?? standings) !== undefined;
  const winners = isOnPair ? [] : winnersOf(game);
  const { kind, style } = layoutFor(
    bowlers.length,
    figures.map(({ width }) => width),
    isOnPair,
  );
  return (
    <table class={kind} style={style}>
      <thead>
        <tr>
          <td />
          {bowlers[0]?.scorecard.frames.map(({ number }) => (
            <th key={number} scope="col">
              {number}
            </th>
          ))}
          {figures.map(({ title }) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <Row
            key={line.bowler.id}
            line={line}
            figures={figures}
            frameUp={turns.find((each) => each.bowler.id === line.bowler.id)?.frameNumber}
            hasWon={winners.includes(line.bowler)}
          />
        ))}
      </tbody>
    </table>
  );
}

function lineOf(
  bowler: Bowler,
  place: Place | undefined,
  standings: Standings | undefined,
  earlier = 0,
): Line {
  const inStage = countedInPlaceOf(bowler, standings);
  const { handicap } = place ?? inStage ?? bowler;
  const isBlind = place && !['PENDING', 'BOWLING', 'BOWLED'].includes(place.kind);
  const blind = isBlind ? place.result.pins : inStage?.entered;
  const standing = standingOf(standings, bowler.id);
  const own = isCutShortByResult(bowler, standing)
    ? standing?.hasWon
      ? 'Won'
      : ''
    : TAGS[bowler.status];
  const tag = blind === undefined ? own : (place && PLACE_WORDS[place.kind]) || 'Entered';
  return { bowler, handicap, earlier, blind, tag, total: (blind ?? bowler.score) + handicap };
}

function figuresFor(
  { status }: SheetFragment,
  lines: readonly Line[],
  series: Series | undefined,
  standings: Standings | undefined,
): Figure[] {
  const countOf =
    (mark: string) =>
    ({ bowler: { scorecard } }: Line) =>
      scorecard.notation &&
      scorecard.frames.flatMap(({ balls }) => balls).filter((ball) => ball.mark === mark).length;
  const max = ({ bowler: { scorecard }, handicap, tag }: Line): ComponentChildren =>
    !tag && !scorecard.isComplete && scorecard.maxPossible + handicap;
  const [hasSeries, isOver] = [(series?.gameNumber ?? 1) > 1, status === 'COMPLETE' && !standings];
  const ofEntry = (
    title: string,
    figure: (standing: Standing) => number | null | undefined,
  ): Figure | false => {
    const cell = ({ bowler }: Line): number | null | undefined => {
      const standing = standingOf(standings, bowler.id);
      return standing && figure(standing);
    };
    return lines.some(cell) && { title, width: 7, cell };
  };
  const all: (Figure | false)[] = [
    lines.some(({ handicap }) => handicap !== 0) && {
      title: 'Hcp',
      width: 6.2,
      cell: ({ handicap }) => handicap,
    },
    { title: 'Total', width: lines.length < CROWD ? 10 : 7, cell: ({ total }) => total },
    hasSeries && { title: 'Series', width: 7.8, cell: ({ earlier, total }) => earlier + total },
    ofEntry('Place', ({ rank }) => rank),
    ofEntry('Seed', ({ seed }) => seed),
    ofEntry('Next', ({ nextLane }) => nextLane),
    status === 'IN_PROGRESS' &&
      !hasSeries &&
      !standings &&
      lines.length < CROWD && { title: 'Max', width: 6, cell: max },
    isOver && { title: 'X', width: 4.2, cell: countOf('X') },
    isOver && { title: '/', width: 4.2, cell: countOf('/') },
  ];
  return all.filter((figure) => figure !== false);
}

interface RowProps {
  line: Line;
  figures: readonly Figure[];
  /** Set for a bowler who is up. */
  frameUp: number | undefined;
  hasWon: boolean;
}

const LONG_TITLES: Record<string, string> = { X: 'Strikes', '/': 'Spares', Next: 'Next lane' };

function Row({ line, figures, frameUp, hasWon }: RowProps): JSX.Element {
  const { bowler, blind, tag } = line;
  const { frames, notation } = bowler.scorecard;
  const lastEmpty = frames[frames.length - 1]?.balls.length === 0;
  return (
    <tr aria-current={frameUp !== undefined} class={hasWon ? 'won' : tag ? 'quiet' : ''}>
      <th scope="row">
        <Fitted text={bowler.name} wraps />
      </th>
      {blind !== undefined && !notation ? (
        <td colSpan={10} class="blind">
          {tag}: {blind}
        </td>
      ) : (
        frames.map(({ number, balls, runningTotal }) => (
          <td key={number} class={number === frameUp ? 'frame now' : 'frame'} data-number={number}>
            {tag && lastEmpty && number === frames.length ? (
              <span class="tag">{tag}</span>
            ) : (
              <>
                <Marks balls={balls} frame={number} />
                <span class="running">{runningTotal}</span>
              </>
            )}
          </td>
        ))
      )}
      {figures.map(({ title, cell }) => (
        <td
          key={title}
          class={title === 'Total' ? 'total' : 'aside'}
          data-title={LONG_TITLES[title] ?? title}
        >
          {cell(line)}
        </td>
      ))}
    </tr>
  );
}
