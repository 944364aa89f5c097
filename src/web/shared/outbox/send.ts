import { effect } from '@preact/signals';
import {
  CorrectFrameDocument,
  GetGameDocument,
  SendBallDocument,
  SendUndoDocument,
} from '../../../../schema/documents';
import { PINS_IN_RACK } from '../../../scoring/pins';
import { newKey, Refused, request } from '../connection/api';
import { link } from '../connection/page';
import { onNewToken } from '../token/token';
import { askIfForToken } from '../token/token-dialog';
import {
  amend,
  answered,
  change,
  type CorrectionEntry,
  countsOf,
  drop,
  duplicates,
  type Entry,
  loadEntries,
  waiting,
} from './entries';

const LINGER_MS = 3000;

export const HERE = location.pathname.replace(/\/$/, '');

/** Games that this page's token may not score. Their entries wait for a page that may. */
const foreignGames = new Set<string>();
let isSending = false;

/** Any page sends what is waiting, whichever page it was entered on. */
export function startOutbox(): void {
  loadEntries();
  // Later than the connection hears of it, so that the old socket is gone.
  onNewToken(tryAgain);
  effect(() => void (waiting.value.length > 0 && Promise.resolve().then(sendInOrder)));
  link.whenConnected(() => void sendInOrder());
}

export function tryAgain(): void {
  foreignGames.clear();
  change((entries) => entries.map((entry) => ({ ...entry, refusal: undefined })));
}

/** Nothing is handed over while the link is down, so that until then it can simply be taken back. */
async function sendInOrder(): Promise<void> {
  if (isSending) return;
  isSending = true;
  for (let next = nextToSend(); next && link.isConnected; next = nextToSend()) await send(next);
  isSending = false;
}

/** A refusal holds up all that is behind it in its game. */
function nextToSend(): Entry | undefined {
  const held = new Set(foreignGames);
  return waiting.value.find(
    ({ gameId, refusal }) => (refusal !== undefined && held.add(gameId), !held.has(gameId)),
  );
}

async function send(entry: Entry): Promise<void> {
  const { key, gameId } = entry;
  amend(key, { isSent: true });
  try {
    const madeVersion = await make(entry);
    const made = { ...entry, madeVersion };
    answered.value = [...answered.value, made];
    setTimeout(() => (answered.value = answered.value.filter((each) => each !== made)), LINGER_MS);
    change((entries) =>
      entries
        .filter((each) => each.key !== key)
        .map((each) =>
          each.kind === 'undo' && each.ofKey === key ? { ...each, version: madeVersion } : each,
        ),
    );
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (error.isForToken && entry.path !== HERE) return void foreignGames.add(gameId);
    const isDuplicate = !error.isForToken && (await isOnTheSheet(entry));
    const isTakenBack =
      entry.kind === 'ball' &&
      waiting.value.some((each) => each.kind === 'undo' && each.ofKey === key);
    if (isDuplicate && !isTakenBack) duplicates.value = [...duplicates.value, entry.words];
    if (isDuplicate || isTakenBack) return drop([entry]);
    askIfForToken(error);
    const isConflict = error.code === 'VERSION_CONFLICT';
    amend(key, {
      refusal: isConflict
        ? 'The game has changed since. Tap a frame to correct it.'
        : error.message,
    });
  }
}

/** Returns the version that it made. */
async function make(entry: Entry): Promise<number> {
  const { key, gameId } = entry;
  if (entry.kind === 'correction') return correct(entry);
  if (entry.kind === 'undo')
    return (await request(link, SendUndoDocument, { key, gameId, version: entry.version ?? 0 }))
      .undo.event.version;
  const { bowlerId, turn, ball } = entry;
  return (await request(link, SendBallDocument, { key, gameId, bowlerId, turn, ...ball })).rollBall
    .event.version;
}

/** It goes by the frame and not by the game's version, which this phone's own balls have moved on. */
async function correct(entry: CorrectionEntry): Promise<number> {
  const { gameId, bowlerId, frame, balls, was, becomes } = entry;
  for (;;) {
    const { version, balls: now } = await frameNow(gameId, bowlerId, frame);
    if (countsOf(now) === becomes && was !== becomes) return version;
    if (countsOf(now) !== was)
      throw new Refused({ message: 'Someone else has changed that frame since.' });
    try {
      const variables = { key: newKey(), gameId, bowlerId, frame, balls, version };
      return (await request(link, CorrectFrameDocument, variables)).correctFrame.event.version;
    } catch (error) {
      if (!(error instanceof Refused) || error.code !== 'VERSION_CONFLICT') throw error;
    }
  }
}

/** Whether another phone, or the pinsetter, has done just the same. */
async function isOnTheSheet(entry: Entry): Promise<boolean> {
  if (entry.kind === 'undo' && entry.ball?.was !== undefined) {
    const { bowlerId, frameNumber, ballNumber, was } = entry.ball;
    return (
      countsOf((await frameNow(entry.gameId, bowlerId, frameNumber)).balls.slice(0, ballNumber)) !==
      was
    );
  }
  if (entry.kind !== 'ball') return false;
  const { gameId, bowlerId, turn, ball } = entry;
  const { balls } = await frameNow(gameId, bowlerId, turn.frameNumber);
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
  id: string,
  bowlerId: string,
  frame: number,
): Promise<{ version: number; balls: { pins: number; mark: string; isFoul: boolean }[] }> {
  const { game } = await request(link, GetGameDocument, { id });
  const card = game?.bowlers.find((each) => each.id === bowlerId)?.scorecard;
  return { version: game?.version ?? 0, balls: card?.frames[frame - 1]?.balls ?? [] };
}
