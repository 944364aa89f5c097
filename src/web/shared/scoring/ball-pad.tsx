import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Deck } from '../../../scoring/ball';
import { PIN_ROWS } from '../bowling/pin-diagram';
import type { TappedBall } from './outbox';

const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

interface PadProps {
  deck: Deck;
  /** Names the ball. Pins tapped so far are cleared when it changes, and only then. */
  ballId: string;
  onBall: (ball: TappedBall) => unknown;
}

/** Enters one ball, by count or by pins. */
export function BallPad({ disabled, ...pad }: PadProps & { disabled?: boolean }): JSX.Element {
  const [byPins, setByPins] = useState(false);
  return (
    <fieldset class="stack pad" disabled={disabled} aria-label="Enter a ball">
      <div class="row even">
        <button type="button" aria-pressed={!byPins} onClick={() => setByPins(false)}>
          Count
        </button>
        <button type="button" aria-pressed={byPins} onClick={() => setByPins(true)}>
          Pins
        </button>
        <button type="button" class="danger" onClick={() => pad.onBall({ foul: true })}>
          Foul
        </button>
      </div>
      {byPins ? <PinPad {...pad} /> : <CountPad {...pad} />}
    </fieldset>
  );
}

function CountPad({ deck, onBall }: PadProps): JSX.Element {
  return (
    <div class="counts" role="group" aria-label="Pins knocked down">
      {COUNTS.map((pins) => (
        <button
          key={pins}
          type="button"
          disabled={pins > deck.pinsLeft}
          onClick={() => onBall({ pins })}
        >
          {pins}
        </button>
      ))}
      <button type="button" class="primary clear" onClick={() => onBall({ pins: deck.pinsLeft })}>
        {deck.isFreshRack ? 'Strike' : 'Spare'}
      </button>
    </div>
  );
}

function PinPad({ deck, onBall, ballId }: PadProps): JSX.Element {
  const [tapped, setTapped] = useState({ ballId, pins: [] as number[] });
  // A correction may have felled one of them meanwhile.
  const standing =
    tapped.ballId === ballId
      ? tapped.pins.filter((pin) => deck.standing?.includes(pin) ?? true).slice(0, deck.pinsLeft)
      : [];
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

  const cleared = deck.isFreshRack ? 'a strike' : 'a spare';
  return (
    <div class="stack pins" role="group" aria-label="Pins left standing">
      <p class="quiet">Tap the pins left standing.</p>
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
      <button type="button" class="primary" onClick={record}>
        Record {standing.length === 0 ? cleared : `${deck.pinsLeft - standing.length} down`}
      </button>
    </div>
  );
}
