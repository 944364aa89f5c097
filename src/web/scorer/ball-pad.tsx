import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BallInput } from '../../../schema/documents';
import { PIN_ROWS } from '../shared/sheet';
import { ActionButton } from './controls';
import type { Deck } from './deck';

const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

interface PadProps {
  deck: Deck;
  onBall: (ball: BallInput) => unknown;
}

/** Enters one ball, by count or by pins. Pins tapped so far are cleared when `ballId` changes. */
export function BallPad({ ballId, ...pad }: PadProps & { ballId: string }): JSX.Element {
  const [byPins, setByPins] = useState(false);
  return (
    <div class="pad">
      <div class="row" role="group" aria-label="Enter by">
        <button type="button" aria-pressed={!byPins} onClick={() => setByPins(false)}>
          Count
        </button>
        <button type="button" aria-pressed={byPins} onClick={() => setByPins(true)}>
          Pins
        </button>
        <ActionButton class="danger" onClick={() => pad.onBall({ foul: true })}>
          Foul
        </ActionButton>
      </div>
      {byPins ? <PinPad ballId={ballId} {...pad} /> : <CountPad {...pad} />}
    </div>
  );
}

function CountPad({ deck, onBall }: PadProps): JSX.Element {
  return (
    <div class="counts" role="group" aria-label="Pins knocked down">
      {COUNTS.map((pins) => (
        <ActionButton key={pins} disabled={pins > deck.pinsLeft} onClick={() => onBall({ pins })}>
          {pins}
        </ActionButton>
      ))}
      <ActionButton class="primary clear" onClick={() => onBall({ pins: deck.pinsLeft })}>
        {deck.isFreshRack ? 'Strike' : 'Spare'}
      </ActionButton>
    </div>
  );
}

function PinPad({ deck, onBall, ballId }: PadProps & { ballId: string }): JSX.Element {
  const [tapped, setTapped] = useState({ ballId, pins: [] as number[] });
  const standing = tapped.ballId === ballId ? tapped.pins : [];
  const toggle = (pin: number): void => {
    const others = standing.filter((each) => each !== pin);
    setTapped({ ballId, pins: standing.includes(pin) ? others : [...others, pin] });
  };
  const canStand = (pin: number): boolean =>
    deck.standing?.includes(pin) ?? (standing.includes(pin) || standing.length < deck.pinsLeft);

  const cleared = deck.isFreshRack ? 'a strike' : 'a spare';
  return (
    <div class="pins" role="group" aria-label="Pins left standing">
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
      <ActionButton class="primary" onClick={() => onBall({ standing })}>
        Record {standing.length === 0 ? cleared : `${deck.pinsLeft - standing.length} down`}
      </ActionButton>
    </div>
  );
}
