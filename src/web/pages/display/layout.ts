// In rem, of which the screen is 100 wide and 56 high. Sizes are worked out here, as older browsers have no min().

const WIDTH = 98.4;
const FRAME_SHARES = 10.4;
/** From this many bowlers, a frame's marks and total stand side by side, which keeps them larger. */
export const CROWD = 11;

export interface Layout {
  /** One or two bowlers have their name above their frames, and one alone has the frames on two lines. */
  readonly kind: 'alone' | 'stacked' | 'rows' | 'crowded';
  readonly style: Record<string, string>;
}

/** `figures` are the widths of the columns that follow the frames. */
export function layoutFor(bowlers: number, figures: readonly number[], isOnPair: boolean): Layout {
  const height = isOnPair ? 39.6 : 41.6;
  const rem = (...limits: number[]): string => `${Math.min(...limits).toFixed(2)}rem`;
  if (bowlers <= 2) {
    const isAlone = bowlers === 1;
    const [name, box, running] = isAlone ? [7, 6, 8.6] : [5, 4.6, 4.8];
    return {
      kind: isAlone ? 'alone' : 'stacked',
      style: {
        '--name': rem(name),
        '--name-height': rem(1.25 * name),
        '--box': rem(box),
        '--running': rem(running),
        '--total': rem(1.15 * name),
        '--aside': rem(0.6 * name),
      },
    };
  }
  const isCrowded = bowlers >= CROWD;
  const nameWidth = isCrowded ? 15 : 19;
  const row = (height - 2.4) / bowlers - 0.2;
  const frame = (WIDTH - nameWidth - figures.reduce((sum, each) => sum + each, 0)) / FRAME_SHARES;
  return {
    kind: isCrowded ? 'crowded' : 'rows',
    style: {
      '--columns': `${nameWidth}rem repeat(9, minmax(0, 1fr)) minmax(0, 1.4fr) ${figures.map((each) => `${each}rem`).join(' ')}`,
      '--name': rem(2.9, row * (row > 5 ? 0.41 : 0.7)),
      '--name-height': rem(row),
      '--box': isCrowded ? rem(row * 0.7, frame * 0.29) : rem(row * 0.39, frame * 0.5),
      '--running': isCrowded ? rem(row * 0.7, frame * 0.25) : rem(row * 0.44, frame * 0.51),
      '--total': rem(4.6, row * 0.82),
      '--aside': rem(2.8, row * 0.64),
    },
  };
}
