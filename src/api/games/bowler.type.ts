import { ID, Int, ObjectType } from 'type-graphql';
import { MAX_THROWERS } from '../../game/checks';
import type { BowlerStatus } from '../../game/event';
import { type Bowler, statusOfBowler } from '../../game/game';
import { scoreWithHandicap } from '../../game/totals';
import { turnFor } from '../../game/turn';
import { FRAMES_IN_GAME } from '../../scoring/frame';
import { BowlerStatusEnum } from '../enums';
import { Size } from '../extensions';
import { Field, Optional } from '../fields';
import { ScorecardType } from '../scorecards/scorecard.type';
import { ThrowerType } from './thrower.type';

@ObjectType('Bowler', { description: 'One person in one game, or one team on a Baker card.' })
export class BowlerType {
  @Field(() => ID, 'Unique across games.')
  readonly id!: string;

  @Field(() => String, 'Two bowlers may have the same one.')
  readonly name!: string;

  @Optional(
    () => ID,
    'The player whose game this is; null if there is none, or they have been erased.',
  )
  readonly playerId!: string | null;

  @Field(() => Int, 'How many pins count as a strike on a fresh rack: 10, or 7 to 9 in no-tap.')
  readonly strikeAt!: number;

  @Field(() => BowlerStatusEnum, 'Whether they take their turns.')
  readonly status!: BowlerStatus;

  @Field(
    () => Boolean,
    'In a match: they missed this game, but were made ACTIVE after it had ended.',
  )
  readonly joinsNextGame!: boolean;

  @Field(() => Int, 'Pins added to the score, -300 to 300.')
  readonly handicap!: number;

  @Field(() => Int, "The scorecard's score.")
  readonly score!: number;

  @Field(() => Int, 'The score plus the whole handicap.')
  readonly scoreWithHandicap!: number;

  @Field(() => ScorecardType, 'Their frames.')
  readonly scorecard!: ScorecardType;

  @Optional(
    () => [ThrowerType],
    'Who takes the frames in turn; null unless the card is bowled Baker style.',
  )
  @Size(MAX_THROWERS)
  readonly rotation?: readonly ThrowerType[];

  @Optional(
    () => [ThrowerType],
    'Who threw the first ball of each frame begun; null without a rotation.',
  )
  @Size(FRAMES_IN_GAME)
  readonly thrownBy?: readonly ThrowerType[];

  @Optional(
    () => ThrowerType,
    "Who throws this card's next ball; null without a rotation, or a ball left.",
  )
  readonly nextThrower?: ThrowerType;
}

export function toBowlerType(bowler: Bowler): BowlerType {
  const { id, name, playerId, handicap, scorecard, baker } = bowler;
  return {
    id,
    name,
    playerId,
    strikeAt: scorecard.strikeAt,
    status: statusOfBowler(bowler),
    joinsNextGame: bowler.joinsNextGame === true,
    handicap,
    score: scorecard.score,
    scoreWithHandicap: scoreWithHandicap(bowler),
    scorecard: new ScorecardType(id, scorecard),
    rotation: baker?.rotation,
    thrownBy: baker?.thrownBy,
    nextThrower: baker ? turnFor(bowler)?.thrower : undefined,
  };
}
