import type { JSX } from 'preact';
import { token } from '../token/token';
import { nounOf, useTokenFault } from '../token/token-dialog';
import { counted } from '../words';
import { answered, dropBalls, tryAgain, waiting, type WaitingBall } from './outbox';

export interface Outbox {
  /** What to draw on top of the server's sheet. */
  readonly balls: readonly WaitingBall[];
  /** True while a refused ball holds everything up. */
  readonly isStuck: boolean;
  readonly isEmpty: boolean;
}

export function useOutbox(): Outbox {
  const [unsent, made] = [waiting.value, answered.value];
  const isStuck = unsent[0]?.refusal !== undefined;
  return { balls: isStuck ? made : [...made, ...unsent], isStuck, isEmpty: unsent.length === 0 };
}

export function OutboxNotice(): JSX.Element | null {
  const balls = waiting.value;
  const tokenFault = useTokenFault();
  const [first, ...behind] = balls;
  if (!first) return null;
  const last = behind.at(-1);
  if (first.refusal === undefined) {
    return (
      <div class="row outbox">
        <p class="grow" role="status">
          {counted(balls.length, 'ball')} waiting to be sent: {wordsFor(balls)}.
        </p>
        {last && (
          <button
            type="button"
            aria-label={`Take back ${last.words}`}
            onClick={() => dropBalls([last])}
          >
            Take back
          </button>
        )}
      </div>
    );
  }
  return (
    <div class="stack refusal">
      <p role="alert">
        {first.words} was not recorded:{' '}
        {tokenFault ? `This page's ${nounOf(token.value)} ${tokenFault}.` : first.refusal}
        {last && ` Waiting behind it: ${wordsFor(behind)}.`}
      </p>
      <div class="row even">
        <button type="button" onClick={tryAgain}>
          Try again
        </button>
        <button type="button" onClick={() => dropBalls([first])}>
          {last ? 'Send the rest' : 'Dismiss'}
        </button>
        {last && (
          <button type="button" onClick={() => dropBalls(balls)}>
            Dismiss all
          </button>
        )}
      </div>
    </div>
  );
}

function wordsFor(balls: readonly WaitingBall[]): string {
  return balls.map(({ words }) => words).join(', ');
}
