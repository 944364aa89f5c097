import type { Bowler } from '../game/game';
import type { Turn } from '../game/turn';
import type { BallInput } from '../scoring/ball';
import type { Sheet } from './model';
import type { Outbox } from './outbox';
import { countsOf, type Pending, type TappedBall } from './pending';

// All that a scorer does to a card goes through the outbox, so that it is drawn at once and sent in order.

export function addBall(
  outbox: Outbox,
  gameId: string,
  { bowler, thrower, frameNumber, ballNumber, pinsLeft }: Turn,
  given: number | TappedBall,
): void {
  const ball = asTapped(given);
  const thrown = bowler.scorecard.roll(given).frames[frameNumber - 1]?.balls.at(-1);
  const what = thrown?.isFoul
    ? 'foul'
    : thrown?.isStrike
      ? 'strike'
      : thrown?.isSpare
        ? 'spare'
        : thrown?.pins || 'miss';
  const turn = { frameNumber, ballNumber, pinsLeft };
  outbox.add({
    ...outbox.fresh(gameId, `${(thrower ?? bowler).name}'s ${what}`),
    kind: 'ball',
    bowlerId: bowler.id,
    turn,
    ball,
  });
}

export function addCorrection(
  outbox: Outbox,
  gameId: string,
  { id: bowlerId, name, scorecard }: Bowler,
  frame: number,
  balls: TappedBall[],
): void {
  const [was = '', becomes = ''] = [scorecard, scorecard.correctFrame(frame, balls)].map(
    ({ frames }) => countsOf(frames[frame - 1]?.balls ?? []),
  );
  outbox.add({
    ...outbox.fresh(gameId, `${name}'s corrected frame ${frame}`),
    kind: 'correction',
    bowlerId,
    frame,
    balls: balls.map(asTapped),
    was,
    becomes,
  });
}

/** An app may give anything that the engine takes, and only one form of each ball is stored and sent. */
function asTapped(ball: number | BallInput): TappedBall {
  if (typeof ball === 'number') return { pins: ball };
  if (ball.foul ?? ball.isFoul) return { foul: true };
  return ball.standing ? { standing: [...ball.standing] } : { pins: ball.pins ?? 0 };
}

export interface Undo {
  /** What it takes back. */
  readonly words: string;
  /** Undefined while it cannot. */
  readonly run?: () => void;
}

export function undoIn(outbox: Outbox, sheet: Sheet): Undo {
  if (
    outbox.waiting.value.some(({ gameId, refusal }) => gameId === sheet.id && refusal !== undefined)
  )
    return { words: 'Something was not recorded: see below.' };
  const last = outbox.aheadOf(sheet).at(-1);
  if (last) {
    const canTakeBack = last.kind !== 'correction' || (!last.isSent && !last.madeVersion);
    if (last.kind === 'undo' && outbox.link.status.value === 'offline')
      return {
        words: last.ball ? 'Undone. To go further back while offline, tap a frame.' : last.words,
      };
    return { words: last.words, run: canTakeBack ? () => takeBack(outbox, last) : undefined };
  }
  if (!sheet.nextUndo) return { words: 'There is nothing to undo.' };
  const { kind, bowlerId, frameNumber, summary } = sheet.nextUndo;
  const frame = sheet.bowlers.find(({ id }) => id === bowlerId)?.scorecard.frames[
    (frameNumber ?? 0) - 1
  ];
  const ball =
    kind === 'BALL_ROLLED' && bowlerId && frame
      ? {
          bowlerId,
          frameNumber: frame.number,
          ballNumber: frame.balls.length,
          was: countsOf(frame.balls),
        }
      : undefined;
  // The version stops two phones from both undoing what they see.
  const run = (): void =>
    outbox.add({
      ...outbox.fresh(sheet.id, `Undoing “${summary}”`),
      kind: 'undo',
      version: sheet.version,
      ball,
    });
  return { words: summary, run };
}

function takeBack(outbox: Outbox, pending: Pending): void {
  const now =
    [...outbox.waiting.value, ...outbox.answered.value].find(({ key }) => key === pending.key) ??
    pending;
  if (now.kind === 'undo') {
    // Only the server knows what comes before, so this one waits for that undo's version.
    const further = { kind: 'undo', version: now.madeVersion, ofKey: now.key } as const;
    return outbox.add({
      ...outbox.fresh(now.gameId, 'Undoing the change before that'),
      ...further,
    });
  }
  if (!now.isSent && !now.madeVersion) return outbox.drop([now]);
  if (now.kind !== 'ball') return;
  const ball = { bowlerId: now.bowlerId, ...now.turn };
  outbox.add({
    ...outbox.fresh(now.gameId, `Undoing ${now.words}`),
    kind: 'undo',
    version: now.madeVersion,
    ofKey: now.key,
    ball,
  });
}
