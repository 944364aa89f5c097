import type { JSX } from 'preact';

/** As the bowler sees them, back row first. */
export const PIN_ROWS = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]];

/** When only their count is known, no pin is drawn as standing or as down. */
export function PinDiagram({ standing }: { standing?: readonly number[] | null }): JSX.Element {
  const stateOf = (pin: number): string =>
    standing ? (standing.includes(pin) ? 'standing' : 'down') : 'unknown';
  return (
    <svg
      class="pin-diagram"
      viewBox="0 0 40 37"
      role="img"
      aria-label={`Pins standing: ${standing ? standing.join(', ') : 'not known'}`}
    >
      {PIN_ROWS.map((pins, row) =>
        pins.map((pin, place) => (
          <circle
            key={pin}
            class={stateOf(pin)}
            cx={5 + row * 5 + place * 10}
            cy={5 + row * 9}
            r={4}
          />
        )),
      )}
    </svg>
  );
}
