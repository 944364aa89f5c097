import { badInput } from '../refusal/checks';
import { racksOf } from './rack';
import { Scorecard } from './scorecard';

/** The same balls under another no-tap rule. A first ball that becomes a strike loses the ball after it. */
export function withStrikeAt({ ruleset, frames }: Scorecard, strikeAt: number): Scorecard {
  let card = Scorecard.start(ruleset, { strikeAt });
  for (const { number, balls } of frames) {
    for (const [first, second] of racksOf(balls)) {
      const next = card.nextBall;
      if (next && !next.isFreshRack)
        throw badInput(
          `Frame ${next.frameNumber}'s no-tap strike would need a second ball. Undo back to it, or correct it first.`,
        );
      if (next?.frameNumber !== number) break;
      card = card.roll(first);
      if (second && card.nextBall?.isFreshRack === false) card = card.roll(second);
    }
  }
  return card;
}
