import type { RecapFragment } from './operations.generated';

export type Match = RecapFragment;
export type Side = Match['sides'][number];
export type Place = Side['games'][number]['places'][number];

/** A way to call `startMatch`, and what its button says. */
export interface NextGame {
  readonly number: number;
  readonly teamId: string | undefined;
  readonly label: string;
}

/** The game that would start, for one side or for both; undefined if there is none, or one is still being bowled. */
export function nextGameOf({ sides }: Match, only?: Side): NextGame | undefined {
  if (sides.some(({ game }) => game?.status === 'IN_PROGRESS')) return undefined;
  const [first] = (only ? [only] : sides)
    .flatMap(({ games }) =>
      games.filter(({ places }) => places.some(({ kind }) => kind === 'PENDING')),
    )
    .sort((a, b) => a.number - b.number);
  if (!first) return undefined;
  const label = first.gameId ? `Resume game ${first.number}` : `Start game ${first.number}`;
  return { number: first.number, teamId: only?.teamId, label };
}

/** The side that is pre-bowling: it has been on the lanes, and the other has nothing yet. */
export function loneSideOf({ sides }: Match): Side | undefined {
  return sides.some(hasNothing) ? sides.find(({ game }) => game) : undefined;
}

export function hasNothing({ game, games }: Side): boolean {
  return (
    !game &&
    games.every(({ places }) => places.every(({ kind }) => kind === 'PENDING' || kind === 'VACANT'))
  );
}

/** A side's total with handicap in the game that was last started. */
export function totalOf({ gameNumber }: Match, { games }: Side): number {
  return games[gameNumber - 1]?.result.pinsWithHandicap ?? 0;
}

/** Against the other side, as `+12`; empty for a bye. */
export function gapOf(match: Match, side: Side): string {
  const rival = match.sides.find((each) => each !== side);
  if (!rival || rival.hasForfeited || side.hasForfeited) return '';
  const gap = totalOf(match, side) - totalOf(match, rival);
  return gap === 0 ? 'level' : `${gap > 0 ? '+' : '−'}${Math.abs(gap)}`;
}

/** For a match in which nobody is up. */
export function describeEnd({ status, gameNumber, sides }: Match): string {
  if (status === 'COMPLETE') return 'Match over';
  return `Game ${gameNumber} ${sides.some(({ game }) => game?.status === 'STOPPED') ? 'stopped' : 'over'}`;
}

/** Who takes over a position from whom, within a match. */
export function substitutionsIn({ games }: Side): string[] {
  return games.flatMap(({ number, places }, index) =>
    takeoversIn(games[index - 1]?.places ?? places, places, number),
  );
}

/** A new order of the same people is no substitution. */
export function takeoversIn(
  before: readonly Place[],
  after: readonly Place[],
  game: number,
): string[] {
  const without = (places: readonly Place[], others: readonly Place[]): string[] =>
    places.flatMap(({ player }) =>
      player && !others.some((each) => each.player?.id === player.id) ? player.name : [],
    );
  const gone = without(before, after);
  return without(after, before).map(
    (name, at) => `${name} bowls${gone[at] ? ` for ${gone[at]}` : ''} from game ${game}.`,
  );
}

interface Scheduled {
  readonly week: number;
  readonly date?: string | null;
  readonly status: Match['status'];
  readonly teamIds: readonly string[];
}

/** The matches still to be bowled, in order. A bye that was left when its week's other matches were over is not waited for. */
export function stillToBowl<Each extends Scheduled>(schedule: readonly Each[]): Each[] {
  const isLeft = (bye: Each): boolean => {
    const others = schedule.filter(
      ({ week, date, teamIds }) => week === bye.week && date === bye.date && teamIds.length > 1,
    );
    return others.length > 0 && others.every(({ status }) => status === 'COMPLETE');
  };
  return schedule
    .filter((each) => each.status !== 'COMPLETE')
    .filter((each) => each.teamIds.length > 1 || each.status !== 'SCHEDULED' || !isLeft(each))
    .sort((a, b) => (a.date ?? '').localeCompare(b.date ?? '') || a.week - b.week);
}
