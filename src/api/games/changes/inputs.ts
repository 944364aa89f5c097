import { ID, InputType, Int } from 'type-graphql';
import { Field, Optional } from '../../fields';
import { ThrowerInput } from '../thrower.type';

@InputType({ description: 'Someone who is to bowl.' })
export class BowlerInput {
  @Optional(
    () => String,
    "1 to 60 characters in any script, trimmed, without control characters. Without it, the player's name.",
  )
  readonly name?: string | null;

  @Optional(() => ID, 'The player whose game this is. A player is in a game once.')
  readonly playerId?: string | null;

  @Optional(() => Int, 'For no-tap: 7, 8 or 9 pins count as a strike on a fresh rack.')
  readonly strikeAt?: number | null;

  @Field(() => Int, 'Pins added to the score, -300 to 300.', { defaultValue: 0 })
  readonly handicap!: number;

  @Optional(
    () => [ThrowerInput],
    "For Baker: two to ten people who take this card's frames in turn. Without a name, the card gets theirs.",
  )
  readonly rotation?: readonly ThrowerInput[] | null;
}

export const BALL_FIELDS = {
  pins: 'How many pins fell.',
  standing: 'Which pins, 1 to 10, are left, in any order.',
  foul: 'A foul counts as a ball and scores 0, whatever fell.',
};

@InputType({ description: 'A ball, given as to `rollBall`.' })
export class BallInput {
  @Optional(() => Int, BALL_FIELDS.pins)
  readonly pins?: number | null;

  @Optional(() => [Int], BALL_FIELDS.standing)
  readonly standing?: number[] | null;

  @Field(() => Boolean, BALL_FIELDS.foul, { defaultValue: false })
  readonly foul!: boolean;
}

@InputType({
  description:
    'What the sender believes about the next ball. Whatever is given must hold, or the ball is TURN_CONFLICT.',
})
export class TurnInput {
  @Optional(() => Int, 'Its frame, 1 to 10.')
  readonly frameNumber?: number | null;

  @Optional(() => Int, 'Its place in the frame, 1 to 3.')
  readonly ballNumber?: number | null;

  @Optional(() => Boolean, "True for a rack's first ball. After a foul, either fits.")
  readonly isFreshRack?: boolean | null;

  @Optional(
    () => ID,
    "Who is up. A bowler's id belongs to one game, so this also keeps a late ball out of the next party's.",
  )
  readonly bowlerId?: string | null;

  @Optional(
    () => Int,
    'How many pins are on the deck, so that a waiting spare stays a spare, or is refused.',
  )
  readonly pinsLeft?: number | null;
}
