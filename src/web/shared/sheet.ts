import type { SheetFragment } from '../../../schema/documents';

export type Game = SheetFragment;
export type Turn = NonNullable<Game['turn']>;
export type Bowler = Game['bowlers'][number];
export type Frame = Bowler['scorecard']['frames'][number];
export type Ball = Frame['balls'][number];

/** As the bowler sees them, back row first. */
export const PIN_ROWS = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]];

export const STATUS_WORDS = { ACTIVE: '', SKIPPED: 'Skipped', WITHDRAWN: 'Withdrawn' };

export function describeTurn({ frameNumber, ballNumber }: Turn): string {
  return `Frame ${frameNumber}, ball ${ballNumber}`;
}

export function describeEnd({ status }: Pick<Game, 'status'>): string {
  return status === 'STOPPED' ? 'Game stopped' : 'Game over';
}
