import type { JSX } from 'preact';
import type { Pending } from '../../client/pending';
import { counted } from '../../text/counted';
import { token } from '../browser/token';
import { outbox } from './outbox';
import './outbox-notice.css';
import { nounOf, useTokenFault } from './token-dialog';

/** What has been refused, what is waiting, and what another phone had entered already. */
export function OutboxNotice(): JSX.Element {
  const [entries, doubled] = [outbox.waiting.value, outbox.duplicates.value];
  const refused = entries.find(({ refusal }) => refusal !== undefined);
  // The pad waits for it, as only the server knows who is up afterwards.
  const blindUndo = entries.find((each) => each.kind === 'undo' && !each.ball && !each.isSent);
  const noun = entries.every(({ kind }) => kind === 'ball') ? 'ball' : 'change';
  return (
    <>
      {refused && (
        <NotRecorded
          refused={refused}
          behind={entries.filter((each) => each !== refused && each.gameId === refused.gameId)}
        />
      )}
      {!refused && entries.length > 0 && (
        <p class="outbox" role="status">
          {counted(entries.length, noun)} waiting to be sent: {wordsFor(entries)}.
        </p>
      )}
      {blindUndo && (
        <button type="button" onClick={() => outbox.drop([blindUndo])}>
          Cancel the undo, and go on scoring
        </button>
      )}
      {doubled.length > 0 && (
        <p class="quiet" role="status">
          Already on the sheet from another device, and counted once: {doubled.join(', ')}.
        </p>
      )}
    </>
  );
}

function NotRecorded({
  refused,
  behind,
}: {
  refused: Pending;
  behind: readonly Pending[];
}): JSX.Element {
  const tokenFault = useTokenFault();
  const hasRest = behind.length > 0;
  return (
    <div class="stack refusal">
      <p role="alert">
        {refused.words} was not recorded:{' '}
        {tokenFault ? `This page's ${nounOf(token.value)} ${tokenFault}.` : refused.refusal}
        {hasRest && ` Waiting behind it: ${wordsFor(behind)}.`}
      </p>
      <div class="row even">
        <button type="button" onClick={() => outbox.tryAgain()}>
          Try again
        </button>
        <button type="button" onClick={() => outbox.drop([refused])}>
          {hasRest ? 'Send the rest' : 'Dismiss'}
        </button>
        {hasRest && (
          <button type="button" onClick={() => outbox.drop([refused, ...behind])}>
            Dismiss all
          </button>
        )}
      </div>
    </div>
  );
}

function wordsFor(entries: readonly Pending[]): string {
  return entries.map(({ words }) => words).join(', ');
}
