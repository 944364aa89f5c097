import { type Bowler, findBowler, type Game } from '../game/game';
import { isBowledOn, type Pair } from '../match/pair';

export interface LastBall {
  readonly game: Game;
  readonly bowler: Bowler;
  /** The ball is this frame's last, as the frame stands now. */
  readonly frameNumber: number;
  readonly at: number;
}

/** The latest ball on one lane that is still on a sheet, whichever of the pair's games has it. */
export function lastBallOn(pair: Pair, lane: number): LastBall | undefined {
  const lastIn = (game: Game): LastBall | undefined => {
    for (let each = game.inForce; each; each = each.before.inForce) {
      const { change, at } = each.event;
      if (change.kind !== 'BALL_ROLLED' || !isBowledOn(pair, game, change.frame, lane)) continue;
      const bowler = findBowler(game, change.bowlerId);
      if (bowler?.scorecard.frames[change.frame - 1]?.balls.length)
        return { game, bowler, frameNumber: change.frame, at };
    }
    return undefined;
  };
  return pair.flatMap((game) => (game && lastIn(game)) ?? []).sort((a, b) => b.at - a.at)[0];
}
