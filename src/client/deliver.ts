// How one pending change gets to the server.
import { asRefusal, Refusal } from '../refusal/refusal';
import { PINS_IN_RACK } from '../scoring/pins';
import type { Link } from './link';
import {
  CorrectFrameDocument,
  GetGameDocument,
  SendBallDocument,
  SendUndoDocument,
} from './operations.generated';
import { countsOf, type Pending, type PendingCorrection } from './pending';
import { request } from './requests';

/** Returns the version that it made. */
export async function deliver(link: Link, pending: Pending): Promise<number> {
  const { key, gameId } = pending;
  if (pending.kind === 'correction') return correct(link, pending);
  if (pending.kind === 'undo')
    return (await request(link, SendUndoDocument, { key, gameId, version: pending.version ?? 0 }))
      .undo.event.version;
  const { bowlerId, turn, ball } = pending;
  return (await request(link, SendBallDocument, { key, gameId, bowlerId, turn, ...ball })).rollBall
    .event.version;
}

/** It goes by the frame and not by the game's version, which this device's own balls have moved on. */
async function correct(link: Link, pending: PendingCorrection): Promise<number> {
  const { gameId, bowlerId, frame, balls, was, becomes } = pending;
  for (;;) {
    const { version, balls: now } = await frameNow(link, gameId, bowlerId, frame);
    if (countsOf(now) === becomes && was !== becomes) return version;
    if (countsOf(now) !== was)
      throw new Refusal('TURN_CONFLICT', 'Someone else has changed that frame since.');
    try {
      const variables = { gameId, bowlerId, frame, balls, version };
      return (await request(link, CorrectFrameDocument, variables)).correctFrame.event.version;
    } catch (error) {
      if (asRefusal(error).code !== 'VERSION_CONFLICT') throw error;
    }
  }
}

/** Whether another phone, or the pinsetter, has done just the same. */
export async function isOnTheSheet(link: Link, pending: Pending): Promise<boolean> {
  if (pending.kind === 'undo' && pending.ball?.was !== undefined) {
    const { bowlerId, frameNumber, ballNumber, was } = pending.ball;
    return (
      countsOf(
        (await frameNow(link, pending.gameId, bowlerId, frameNumber)).balls.slice(0, ballNumber),
      ) !== was
    );
  }
  if (pending.kind !== 'ball') return false;
  const { gameId, bowlerId, turn, ball } = pending;
  const { balls } = await frameNow(link, gameId, bowlerId, turn.frameNumber);
  const [before, there] = [balls[turn.ballNumber - 2], balls[turn.ballNumber - 1]];
  const pinsLeft =
    !before || 'X/'.includes(before.mark) ? PINS_IN_RACK : PINS_IN_RACK - before.pins;
  const pins =
    'pins' in ball ? ball.pins : 'standing' in ball ? pinsLeft - ball.standing.length : 0;
  return (
    pinsLeft === (turn.pinsLeft ?? pinsLeft) &&
    there?.pins === pins &&
    there.isFoul === 'foul' in ball
  );
}

async function frameNow(
  link: Link,
  id: string,
  bowlerId: string,
  frame: number,
): Promise<{ version: number; balls: { pins: number; mark: string; isFoul: boolean }[] }> {
  const { game } = await request(link, GetGameDocument, { id });
  const card = game?.bowlers.find((each) => each.id === bowlerId)?.scorecard;
  return { version: game?.version ?? 0, balls: card?.frames[frame - 1]?.balls ?? [] };
}
