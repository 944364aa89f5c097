import { ID, Int, ObjectType } from 'type-graphql';
import type { EquipmentStatus } from '../../equipment/health';
import type { LastBall } from '../../equipment/last-ball';
import type { Reading, ReadingOutcome } from '../../equipment/reading';
import { EquipmentStatusEnum, ReadingOutcomeEnum } from '../enums';
import { Field, Optional } from '../fields';
import { toBowlerType } from '../games/bowler.type';
import { BallType } from '../scorecards/frame.type';

@ObjectType('Reading', { description: 'What a sensor saw after one ball.' })
export class ReadingType {
  @Field(() => ID, 'The same for a repeat.')
  readonly id!: string;

  @Field(() => Date, "When the ball reached the pins, by the server's clock.")
  readonly thrownAt!: Date;

  @Field(() => [Int], 'The pins that stood, ascending.')
  readonly standing!: readonly number[];

  @Field(() => Boolean, 'Whether the bowler fouled.')
  readonly isFoul!: boolean;

  @Field(() => ReadingOutcomeEnum, 'What became of it.')
  readonly outcome!: ReadingOutcome;
}

export function toReadingType(reading: Reading): ReadingType {
  return { ...reading, thrownAt: new Date(reading.thrownAt) };
}

@ObjectType('Equipment', {
  description: "A lane's sensors and pinsetter, as their device last reported.",
})
export class EquipmentType {
  @Field(() => ID, "Names this lane's equipment.")
  readonly id!: string;

  @Field(() => EquipmentStatusEnum, 'How it is.')
  readonly status!: EquipmentStatus;

  @Optional(() => String, "With FAULT, what is wrong, in the device's words.")
  readonly fault!: string | null;

  @Field(() => Date, 'When it got this status.')
  readonly since!: Date;
}

@ObjectType('LaneBall', { description: 'The latest ball on one lane.' })
export class LaneBallType {
  @Field(() => ID, "Names this lane's latest ball, whichever that is.")
  readonly id!: string;

  @Field(() => ID, "The game that has it, which may be the other lane's.")
  readonly gameId!: string;

  @Field(() => ID, 'Whose card has it.')
  readonly bowlerId!: string;

  @Field(() => String, 'The name on that card.')
  readonly name!: string;

  @Field(() => Int, '1 to 10.')
  readonly frameNumber!: number;

  @Field(() => BallType, 'As it stands now, after any correction.')
  readonly ball!: BallType;
}

export function toLaneBallType(
  id: string,
  { game, frameNumber, ...last }: LastBall,
): LaneBallType | undefined {
  const bowler = toBowlerType(last.bowler);
  const ball = bowler.scorecard.frames[frameNumber - 1]?.balls.at(-1);
  return ball && { id, gameId: game.id, bowlerId: bowler.id, name: bowler.name, frameNumber, ball };
}
