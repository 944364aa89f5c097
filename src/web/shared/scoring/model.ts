// What the rules use that phones from before 2023 lack.
import 'core-js/modules/es.array.at';
import 'core-js/modules/es.array.find-last-index';
import 'core-js/modules/es.array.to-spliced';
import type { LiveSheetFragment } from '../../../../schema/documents';
import type { Change, MatchLink } from '../../../game/event';
import { evolve } from '../../../game/evolve';
import { findBowler, type Game } from '../../../game/game';
import { attempt } from '../../../scoring/notation/entry';
import type { WaitingBall } from './outbox';

export type Sheet = LiveSheetFragment;

/** The game as the server's own rules will have it, once the waiting balls are in. */
export function modelOf(
  sheet: Sheet,
  waiting: readonly WaitingBall[] = [],
  match?: MatchLink,
): Game {
  const bowlers = sheet.bowlers.map(({ id, name, handicap, playerId, status, strikeAt }) => ({
    id,
    name,
    handicap,
    playerId,
    status,
    strikeAt,
  }));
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
      for (const { pins, standing, isFoul } of balls) {
        game = after(game, sheet.id, {
          kind: 'BALL_ROLLED',
          bowlerId,
          frame,
          ball: { pins, standing, foul: isFoul },
        });
      }
    }
  }
  if (sheet.status === 'STOPPED') return after(game, sheet.id, { kind: 'GAME_STOPPED' });

  for (const { bowlerId, turn, ball, madeVersion = Infinity } of waiting) {
    const next = findBowler(game, bowlerId)?.scorecard.nextBall;
    // The update with a ball in it can come before the ball's answer, or after.
    if (
      madeVersion <= sheet.version ||
      next?.frameNumber !== turn.frameNumber ||
      next.ballNumber !== turn.ballNumber ||
      next.pinsLeft !== (turn.pinsLeft ?? next.pinsLeft)
    )
      continue;
    const rolled = attempt(() =>
      after(game, sheet.id, { kind: 'BALL_ROLLED', bowlerId, frame: turn.frameNumber, ball }),
    );
    if (!(rolled instanceof Error)) game = rolled;
  }
  return game;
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
