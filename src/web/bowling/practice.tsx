import type { JSX } from 'preact';
import type { PartyFragment } from '../connection/operations.generated';
import { ActionButton } from '../shell/actions';
import { SetPracticeDocument } from './operations.generated';

export function PracticeButton({
  number: lane,
  isPractice,
}: Pick<PartyFragment, 'number' | 'isPractice'>): JSX.Element {
  return (
    <ActionButton action={(send) => send(SetPracticeDocument, { lane, isPractice: !isPractice })}>
      {isPractice ? 'End practice' : 'Start practice'}
    </ActionButton>
  );
}
