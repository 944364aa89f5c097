import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TappedBall } from '../../client/pending';
import { type Deck, FRESH_DECK } from '../../scoring/ball';
import { PIN_ROWS } from '../bowling/pin-diagram';
import { recall, remember } from '../browser/storage';
import type { Hold } from './hold';

const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const MODE_KEY = 'live-lanes pad';

interface PadProps {
  deck: Deck;
  /** Names the ball. Pins tapped so far are cleared when it changes, and only then. */
  ballId: string;
  onBall: (ball: TappedBall) => unknown;
  /** Hears, as it is drawn, whether any pin has been tapped. */
  onSelection?: (hasAny: boolean) => void;
}

/** Enters one ball, by count or by pins. Each key has one place and one meaning, and is disabled where that does not apply. */
export function BallPad({
  deck: due,
  ballId,
  hold,
  onBall,
  onSelection,
}: Omit<PadProps, 'deck'> & { deck: Deck | null; hold?: Hold }): JSX.Element {
  const [mode, setMode] = useState(recall(MODE_KEY) ?? 'Count');
  const deck = due ?? FRESH_DECK;
  const record = (ball: TappedBall): void => {
    if ('vibrate' in navigator) navigator.vibrate(15);
    onBall(ball);
  };
  const guard = (event: MouseEvent): void => {
    const isEntry = (event.target as Element).closest('button:not(.mode), .foul');
    if (isEntry && hold?.refuses()) event.stopPropagation();
  };
  if (mode !== 'Pins') onSelection?.(false);
  const Keys = mode === 'Pins' ? PinKeys : CountKeys;
  return (
    <fieldset
      class="pad"
      disabled={!due}
      aria-disabled={hold?.isHeld || undefined}
      aria-label="Enter a ball"
      onClickCapture={guard}
    >
      {['Count', 'Pins'].map((each) => (
        <button
          key={each}
          type="button"
          class="mode"
          aria-pressed={each === mode}
          onClick={() => (remember(MODE_KEY, each), setMode(each))}
        >
          {each}
        </button>
      ))}
      <button type="button" class="mode foul danger" onClick={() => record({ foul: true })}>
        Foul
      </button>
      <Keys deck={deck} ballId={ballId} onBall={record} onSelection={onSelection} />
      {(['Strike', 'Spare'] as const).map((name) => (
        <button
          key={name}
          type="button"
          class={`primary ${name.toLowerCase()}`}
          disabled={deck.isFreshRack !== (name === 'Strike')}
          onClick={() => record({ pins: deck.pinsLeft })}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}

function CountKeys({ deck, onBall }: PadProps): JSX.Element {
  const key = (pins: number): JSX.Element => (
    <button
      key={pins}
      type="button"
      class={pins ? 'count' : 'count last'}
      disabled={pins > deck.pinsLeft}
      onClick={() => onBall({ pins })}
    >
      {pins}
    </button>
  );
  return (
    <>
      <div class="keys counts" role="group" aria-label="Pins knocked down">
        {COUNTS.map(key)}
      </div>
      {key(0)}
    </>
  );
}

function PinKeys({ deck, onBall, onSelection, ballId }: PadProps): JSX.Element {
  const [tapped, setTapped] = useState({ ballId, pins: [] as number[] });
  // A correction may have felled one of them meanwhile.
  const standing =
    tapped.ballId === ballId
      ? tapped.pins.filter((pin) => deck.standing?.includes(pin) ?? true).slice(0, deck.pinsLeft)
      : [];
  // Or an undo would bring them back.
  if (tapped.ballId !== ballId && tapped.pins.length > 0) setTapped({ ballId, pins: [] });
  onSelection?.(standing.length > 0);
  const toggle = (pin: number): void => {
    const others = standing.filter((each) => each !== pin);
    setTapped({ ballId, pins: standing.includes(pin) ? others : [...others, pin] });
  };
  const canStand = (pin: number): boolean =>
    deck.standing?.includes(pin) ?? (standing.includes(pin) || standing.length < deck.pinsLeft);
  const record = (): void => {
    setTapped({ ballId, pins: [] });
    onBall({ standing });
  };
  return (
    <>
      <div class="keys pins" role="group" aria-label="Pins left standing">
        {PIN_ROWS.map((pins, row) => (
          <div key={row} class="pin-row">
            {pins.map((pin) => (
              <button
                key={pin}
                type="button"
                aria-label={`Pin ${pin}`}
                aria-pressed={standing.includes(pin)}
                disabled={!canStand(pin)}
                onClick={() => toggle(pin)}
              >
                {pin}
              </button>
            ))}
          </div>
        ))}
      </div>
      <button type="button" class="last record" disabled={standing.length === 0} onClick={record}>
        {standing.length === 0
          ? 'Tap those standing'
          : `Record ${deck.pinsLeft - standing.length} down`}
      </button>
    </>
  );
}
