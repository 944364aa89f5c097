import type { SheetFragment } from '../../client/operations.generated';

export const STATUS_WORDS = { ACTIVE: '', SKIPPED: 'Skipped', WITHDRAWN: 'Withdrawn' };

export const MATCH_WORDS = {
  SCHEDULED: 'Not begun',
  IN_PROGRESS: 'In progress',
  COMPLETE: 'Final',
};

/** Only for pins that were not simply bowled. */
export const PLACE_WORDS = {
  PENDING: '',
  BOWLING: '',
  BOWLED: '',
  ENTERED: '',
  UNFINISHED: 'Left',
  ABSENT: 'Absent',
  VACANT: 'Vacant',
};

export function describeTurn({
  frameNumber,
  ballNumber,
}: {
  frameNumber: number;
  ballNumber: number;
}): string {
  return `Frame ${frameNumber}, ball ${ballNumber}`;
}

/** On a Baker card, that is whoever throws. */
export function whoIsUp(turn: {
  bowler: { name: string };
  thrower?: { name: string } | null;
}): string {
  return (turn.thrower ?? turn.bowler).name;
}

export function describeGame({ status }: Pick<SheetFragment, 'status'>): string {
  return { IN_PROGRESS: 'In progress', STOPPED: 'Game stopped', COMPLETE: 'Game over' }[status];
}

export function matchTitle(teamNames: readonly string[]): string {
  return teamNames.join(' v ') + (teamNames.length === 1 ? ' (bye)' : '');
}

export function pairName(oddLane: number): string {
  return `Lanes ${oddLane}–${oddLane + 1}`;
}

export function dateOf(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** For a calendar day, which is the same in every time zone. */
export function dayOf(date: string): string {
  const parts = { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' } as const;
  return new Date(date).toLocaleDateString(undefined, { ...parts, timeZone: 'UTC' });
}

export function startOfToday(): string {
  return new Date(new Date().setHours(0, 0, 0, 0)).toISOString();
}

/** Undefined for a lane that the centre has, or may have. */
export function noSuchLane(lane: number, laneCount: number | null | undefined): string | undefined {
  return lane > (laneCount ?? Infinity)
    ? `There is no lane ${lane}: the lanes end at ${laneCount}.`
    : undefined;
}

/** As `A, B and C`, or past `most` names as `A, B, C and 9 more`. */
export function inShort(names: readonly string[], most = 4): string {
  const kept = names.length > most ? most - 1 : names.length - 1;
  const last = names.length > most ? `${names.length - kept} more` : names[kept];
  return [names.slice(0, kept).join(', '), last].filter(Boolean).join(' and ');
}
