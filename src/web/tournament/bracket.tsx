import type { ComponentChildren, JSX } from 'preact';
import { pairName } from '../ui/words';
import type { Duel, Stage } from './board';
import './bracket.css';

/** In em: a duel's box, and the room from one box's start to the next. */
const BOX = { width: 15, height: 5.2, column: 16.6, row: 5.8 };

export interface Layout {
  /** By duel. A place is its column and its row, from 0. */
  readonly places: ReadonlyMap<number, { readonly x: number; readonly y: number }>;
  readonly width: number;
  readonly height: number;
}

/** Each duel stands beside those that it follows, and in a stepladder half a row higher. */
export function layOut(duels: readonly Duel[], kind: Stage['kind']): Layout {
  const places = new Map<number, { x: number; y: number }>();
  const byNumber = new Map(duels.map((duel) => [duel.number, duel]));
  const [first, last] = [duels[0]?.round ?? 1, duels[duels.length - 1]];
  let rows = 0;
  const place = (duel: Duel): number => {
    const before = duel.follows.flatMap((number) => byNumber.get(number) ?? []).map(place);
    const beside = before.length > 0 ? (Math.min(...before) + Math.max(...before)) / 2 : rows++;
    const y = kind === 'STEPLADDER' ? ((last?.round ?? 0) - duel.round) / 2 : beside;
    places.set(duel.number, { x: duel.round - first, y });
    return y;
  };
  if (last) place(last);
  const all = [...places.values()];
  return {
    places,
    width: Math.max(0, ...all.map(({ x }) => x)) * BOX.column + BOX.width,
    height: Math.max(0, ...all.map(({ y }) => y)) * BOX.row + BOX.height,
  };
}

interface BracketProps {
  stage: Stage;
  /** From some round on. */
  duels: readonly Duel[];
  isMarked?: (entryId: string) => boolean;
}

export function Bracket({ stage, duels, isMarked }: BracketProps): JSX.Element {
  const { places, width, height } = layOut(duels, stage.kind);
  const cornerOf = (number: number): [number, number] | undefined => {
    const place = places.get(number);
    return place && [place.x * BOX.column, place.y * BOX.row];
  };
  const joins = duels.flatMap(({ number, follows }) =>
    follows.flatMap((earlier) => {
      const [from, to] = [cornerOf(earlier), cornerOf(number)];
      if (!from || !to) return [];
      const [out, middle] = [from[0] + BOX.width, BOX.height / 2];
      return `M${out} ${from[1] + middle}H${(out + to[0]) / 2}V${to[1] + middle}H${to[0]}`;
    }),
  );
  return (
    <div class="bracket" style={{ width: `${width}em`, height: `${height}em` }}>
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <path d={joins.join('')} />
      </svg>
      {duels.map((duel) => {
        const [left = 0, top = 0] = cornerOf(duel.number) ?? [];
        return (
          <div key={duel.id} style={{ left: `${left}em`, top: `${top}em` }}>
            <DuelBox stage={stage} duel={duel} isMarked={isMarked} />
          </div>
        );
      })}
    </div>
  );
}

export function DuelBox({
  stage,
  duel,
  isMarked,
}: Omit<BracketProps, 'duels'> & { duel: Duel }): JSX.Element {
  const { number, sides, winnerId, laneNumber, isTied, isOverturned, follows } = duel;
  const name = number === stage.duels.length ? 'Final' : `Duel ${number}`;
  const heading = [
    name,
    isTied && 'Roll-off',
    isOverturned && 'Scores changed since',
    laneNumber && pairName(laneNumber),
    stage.games > 1 && gamesOf(duel),
  ]
    .filter(Boolean)
    .join(' · ');
  const awaited = follows.filter((earlier) => !stage.duels[earlier - 1]?.winnerId);
  return (
    <div
      class="duel"
      role="group"
      aria-label={name}
      style={{ width: `${BOX.width}em`, height: `${BOX.height}em` }}
    >
      <small class="quiet clipped" title={heading}>
        {heading}
      </small>
      {sides.map((side) => (
        <p
          key={side.id}
          class={!winnerId ? '' : winnerId === side.entry.id ? 'won' : 'quiet'}
          aria-current={isMarked?.(side.entry.id)}
        >
          <small>{side.seed}</small>
          <bdi class="clipped">{side.entry.name}</bdi>
          {side.liveWithHandicap != null && <i>{side.liveWithHandicap}</i>}
          <b>{resultOf(side, duel, stage)}</b>
        </p>
      ))}
      {awaited.slice(0, 2 - sides.length).map((earlier) => (
        <p key={earlier} class="quiet">
          <small /> Winner of {earlier}
        </p>
      ))}
    </div>
  );
}

/** As `201–188 190–200`, without handicap. */
function gamesOf({ sides: [a, b] }: Duel): string {
  const both = (a?.scores ?? []).map((score, game) => [score, b?.scores[game] ?? null]);
  return both.flatMap((scores) => (scores.includes(null) ? [] : scores.join('–'))).join(' ');
}

function resultOf(
  side: Duel['sides'][number],
  { winnerId }: Duel,
  { isBestOf }: Stage,
): ComponentChildren {
  const hasLeft = side.hasWithdrawn || (side.entry.isWithdrawn && side.scores.includes(null));
  if (hasLeft && winnerId !== side.entry.id) return 'WD';
  if (side.scores.every((score) => score === null)) return '';
  return isBestOf ? side.gamesWon : side.pinsWithHandicap;
}
