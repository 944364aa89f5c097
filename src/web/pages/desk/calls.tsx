import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { CALL_WORDS, timeSince } from '../../bowling/allowance';
import { EndCallDocument } from '../../bowling/operations.generated';
import { recall, remember } from '../../browser/storage';
import type { LaneState } from '../../connection/all-lanes';
import { useNow } from '../../connection/hooks';
import { ActionButton } from '../../shell/actions';
import { CheckField } from '../../ui/fields';

const CHIME_KEY = 'live-lanes chime';
const chimes = signal(recall(CHIME_KEY) !== 'off');

/** Longest waiting first. */
export function Calls({ lanes }: { lanes: readonly LaneState[] }): JSX.Element {
  const now = useNow();
  const calls = lanes
    .flatMap(({ number, call }) => (call ? { ...call, lane: number } : []))
    .sort((a, b) => a.since.localeCompare(b.since));
  const heard = useRef<string[]>([]);
  useEffect(() => {
    if (chimes.value && calls.some(({ id }) => !heard.current.includes(id))) chime();
    heard.current = calls.map(({ id }) => id);
  });
  return (
    <div class="calls" role="status" aria-label="Calls">
      {calls.map(({ id, lane, reason, since }) => (
        <div key={id} class="row refusal">
          <p class="grow">
            <b>
              Lane {lane} calls: {CALL_WORDS[reason]}
            </b>{' '}
            · {timeSince(since, now)}
          </p>
          <ActionButton
            name={`Lane ${lane}'s call is answered`}
            action={(send) => send(EndCallDocument, { lane })}
          >
            Answered
          </ActionButton>
        </div>
      ))}
    </div>
  );
}

export function ChimeSwitch(): JSX.Element {
  const choose = (isOn: boolean): void => {
    chimes.value = isOn;
    remember(CHIME_KEY, isOn ? null : 'off');
    if (isOn) chime();
  };
  return (
    <CheckField checked={chimes.value} onCheck={choose}>
      Chime when a lane calls
    </CheckField>
  );
}

/** A browser keeps a page silent until it has been clicked once. */
function chime(): void {
  const audio = new AudioContext();
  const [tone, volume] = [audio.createOscillator(), audio.createGain()];
  tone.frequency.setValueAtTime(880, 0).setValueAtTime(660, 0.25);
  volume.gain.setValueAtTime(0.3, 0).exponentialRampToValueAtTime(0.001, 1);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  setTimeout(() => void audio.close(), 1200);
}
