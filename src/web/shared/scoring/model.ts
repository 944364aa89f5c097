// What the rules use that phones from before 2023 lack.
import 'core-js/modules/es.array.find-last-index';
import 'core-js/modules/es.array.to-spliced';
import type { LiveSheetFragment } from '../../../../schema/documents';
import { shiftOnto } from '../../../game/baker';
import type { Change, MatchLink } from '../../../game/event';
import { evolve } from '../../../game/evolve';
import { findBowler, type Game } from '../../../game/game';
import { attempt } from '../../../refusal/refusal';
import type { Ball } from '../../../scoring/ball';
import { countsOf, type Entry } from '../outbox/entries';

export type Sheet = LiveSheetFragment;

/** The game as the server's own rules will have it, once these entries are in. */
export function modelOf(sheet: Sheet, entries: readonly Entry[] = [], match?: MatchLink): Game {
  const bowlers = sheet.bowlers.map(
    ({ id, name, handicap, playerId, status, strikeAt, rotation }) => ({
      id,
      name,
      handicap,
      playerId,
      status,
      strikeAt,
      rotation: rotation ?? undefined,
    }),
  );
  let game = after(null, sheet.id, {
    kind: 'GAME_CREATED',
    ruleset: sheet.ruleset,
    bowlers,
    match,
  });

  // Of two frames under way, the one with the latest ball goes on, so that one is entered last.
  const isUp = ({ id }: { id: string }): number => Number(id === sheet.turn?.bowler.id);
  for (const { id: bowlerId, scorecard } of [...sheet.bowlers].sort((a, b) => isUp(a) - isUp(b))) {
    for (const { number: frame, balls } of scorecard.frames) {
      for (const ball of balls)
        game = after(game, sheet.id, { kind: 'BALL_ROLLED', bowlerId, frame, ball });
    }
  }
  for (const { id: bowlerId, rotation, nextThrower } of sheet.bowlers) {
    const frame = findBowler(game, bowlerId)?.scorecard.nextBall?.frameNumber;
    if (!rotation || !frame) continue;
    const shift = shiftOnto(
      rotation.findIndex(({ id }) => id === nextThrower?.id),
      frame,
      rotation.length,
    );
    game = after(game, sheet.id, {
      kind: 'BOWLER_UPDATED',
      bowlerId,
      details: { rotation, shift },
    });
  }
  if (sheet.status === 'STOPPED') return after(game, sheet.id, { kind: 'GAME_STOPPED' });

  for (const entry of entries) {
    const change = changeFor(game, entry);
    const next = change && attempt(() => after(game, sheet.id, change));
    if (next && !(next instanceof Error)) game = next;
  }
  return game;
}

/** Undefined where the sheet has moved on, as the update with a change in it can come before its answer. */
function changeFor(game: Game, entry: Entry): Change | undefined {
  const ballsOf = (bowlerId: string, frame: number): readonly Ball[] =>
    findBowler(game, bowlerId)?.scorecard.frames[frame - 1]?.balls ?? [];
  if (entry.kind === 'ball') {
    const { bowlerId, turn, ball } = entry;
    const next = findBowler(game, bowlerId)?.scorecard.nextBall;
    const isDue =
      next?.frameNumber === turn.frameNumber &&
      next.ballNumber === turn.ballNumber &&
      next.pinsLeft === (turn.pinsLeft ?? next.pinsLeft);
    return isDue ? { kind: 'BALL_ROLLED', bowlerId, frame: turn.frameNumber, ball } : undefined;
  }
  if (entry.kind === 'correction') {
    const { bowlerId, frame, balls, was } = entry;
    return countsOf(ballsOf(bowlerId, frame)) === was
      ? { kind: 'FRAME_CORRECTED', bowlerId, frame, balls }
      : undefined;
  }
  if (!entry.ball) return undefined;
  const { bowlerId, frameNumber: frame, ballNumber } = entry.ball;
  const balls = ballsOf(bowlerId, frame);
  return balls.length === ballNumber
    ? { kind: 'FRAME_CORRECTED', bowlerId, frame, balls: balls.slice(0, -1) }
    : undefined;
}

function after(game: Game | null, gameId: string, change: Change): Game {
  const version = (game?.version ?? 0) + 1;
  return evolve(game, {
    gameId,
    version,
    at: version,
    actor: null,
    change,
    laneNumber: null,
    shownOn: null,
    vacated: null,
  });
}
