import type { JSX } from 'preact';
import { type PartyFragment, SetPracticeDocument } from '../../../../schema/documents';
import { ActionButton } from '../ui/actions';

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
