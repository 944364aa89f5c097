import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RESET_PAUSE_MS } from '../../equipment/machine';
import { ActionButton } from '../shell/actions';
import { useTimeout } from '../ui/timers';
import { ResetPinsDocument } from './operations.generated';

export function ResetPinsButton({ lane }: { lane: number }): JSX.Element {
  const [isAsked, setAsked] = useState(false);
  useTimeout(() => setAsked(false), isAsked ? RESET_PAUSE_MS : undefined, [isAsked]);
  return (
    <ActionButton
      disabled={isAsked}
      action={(send) => send(ResetPinsDocument, { lane }).then(() => setAsked(true))}
    >
      {isAsked ? 'Ten pins are coming' : 'Reset pins'}
    </ActionButton>
  );
}
