import { signal } from '@preact/signals';
import { SendBallDocument } from '../../../../schema/documents';
import type { Turn } from '../../../game/turn';
import { newKey, Refused, request } from '../connection/api';
import { link } from '../connection/page';
import { recall, remember } from '../storage';
import { onNewToken } from '../token/token';
import { askIfForToken } from '../token/token-dialog';

const STORAGE_KEY = `live-lanes outbox ${location.pathname.replace(/\/$/, '')}`;
/** How long an answered ball is still drawn, in case its update is behind. */
const LINGER_MS = 3000;

export type TappedBall =
  { readonly pins: number } | { readonly standing: number[] } | { readonly foul: true };

/** Kept in the browser's storage, where a later release may find it: add fields, but alter none. */
export interface WaitingBall {
  readonly key: string;
  readonly gameId: string;
  readonly bowlerId: string;
  readonly turn: {
    readonly frameNumber: number;
    readonly ballNumber: number;
    readonly pinsLeft?: number;
  };
  readonly ball: TappedBall;
  /** Such as "Ann's strike". */
  readonly words: string;
  /** Why the server would not have it. */
  readonly refusal?: string;
  /** Set once the server has it. */
  readonly madeVersion?: number;
}

/** Oldest first. */
export const waiting = signal(stored());
export const answered = signal<readonly WaitingBall[]>([]);

let isSending = false;

export function addBall(
  gameId: string,
  { bowler, frameNumber, ballNumber, pinsLeft }: Turn,
  ball: TappedBall,
): void {
  const thrown = bowler.scorecard.roll(ball).frames[frameNumber - 1]?.balls.at(-1);
  const what = thrown?.isFoul
    ? 'foul'
    : thrown?.isStrike
      ? 'strike'
      : thrown?.isSpare
        ? 'spare'
        : thrown?.pins || 'miss';
  change((balls) => [
    ...balls,
    {
      key: newKey(),
      gameId,
      bowlerId: bowler.id,
      turn: { frameNumber, ballNumber, pinsLeft },
      ball,
      words: `${bowler.name}'s ${what}`,
    },
  ]);
}

/** Only for balls that are refused or have not been sent: the first may be on its way. */
export function dropBalls(dropped: readonly WaitingBall[]): void {
  change((balls) => balls.filter(({ key }) => !dropped.some((each) => each.key === key)));
}

export function tryAgain(): void {
  change((balls) => balls.map((ball) => ({ ...ball, refusal: undefined })));
}

/** Sends what a reload has left, and what another tab adds or a new token lets through. */
export function startOutbox(): void {
  addEventListener('storage', ({ key }) => key === STORAGE_KEY && (waiting.value = stored()));
  // Later than the connection hears of it, so that the old socket is gone.
  onNewToken(tryAgain);
  void sendInOrder();
}

function stored(): readonly WaitingBall[] {
  return JSON.parse(recall(STORAGE_KEY) ?? '[]') as WaitingBall[];
}

/** Starts from what is stored, as another tab may have changed it. */
function change(alter: (balls: readonly WaitingBall[]) => readonly WaitingBall[]): void {
  const balls = alter(stored());
  remember(STORAGE_KEY, balls.length > 0 ? JSON.stringify(balls) : null);
  waiting.value = balls;
  void sendInOrder();
}

/** A refused ball stops those behind it. */
async function sendInOrder(): Promise<void> {
  if (isSending) return;
  isSending = true;
  for (let [first] = waiting.value; first && first.refusal === undefined; [first] = waiting.value)
    await send(first);
  isSending = false;
}

async function send(sent: WaitingBall): Promise<void> {
  const { key, gameId, bowlerId, turn, ball } = sent;
  try {
    const { rollBall } = await request(link, SendBallDocument, {
      key,
      gameId,
      bowlerId,
      turn,
      ...ball,
    });
    const made = { ...sent, madeVersion: rollBall.event.version };
    answered.value = [...answered.value, made];
    setTimeout(() => (answered.value = answered.value.filter((each) => each !== made)), LINGER_MS);
    dropBalls([sent]);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    askIfForToken(error);
    change((balls) =>
      balls.map((each) => (each.key === key ? { ...each, refusal: error.message } : each)),
    );
  }
}
