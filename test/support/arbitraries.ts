import fc from 'fast-check';
import { type BallInput, type RulesetName, Scorecard } from '../../src';
import type { Deck } from '../../src/scoring/ball';

fc.configureGlobal({ seed: 300, numRuns: 200 });

/** Choices that make a legal ball at any deck. Strikes and spares come often. */
export const throws = fc.record({
  style: fc.constantFrom(
    'clear',
    'clear',
    'clear',
    'count',
    'count',
    'count',
    'pins',
    'pins',
    'foul',
  ),
  bits: fc.nat(1023),
});

export type Throw = typeof throws extends fc.Arbitrary<infer T> ? T : never;

export function ballAt(deck: Deck, { style, bits }: Throw): BallInput {
  if (style === 'foul') return { foul: true };
  if (style === 'clear') return { pins: deck.pinsLeft };
  if (style === 'count' || !deck.standing) return { pins: bits % (deck.pinsLeft + 1) };
  return { standing: deck.standing.filter((pin) => bits & (1 << (pin - 1))) };
}

/** Every card of one whole game, from the empty one on. */
export const wholeGames = (ruleset: RulesetName) =>
  fc.array(throws, { minLength: 21, maxLength: 21 }).map((choices) => {
    const cards = [Scorecard.start(ruleset)];
    for (const choice of choices) {
      const card = cards.at(-1)!;
      if (card.nextBall) cards.push(card.roll(ballAt(card.nextBall, choice)));
    }
    return cards;
  });
