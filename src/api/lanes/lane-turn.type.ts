import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { LaneTurn } from '../../match/pair';
import { BowlerType, toBowlerType } from '../games/bowler.type';
import { ThrowerType } from '../games/thrower.type';

@ObjectType('LaneTurn', { description: 'The next ball on one lane.' })
export class LaneTurnType {
  @Field(() => ID, { description: "Names this lane's turn in this match or game, whoever has it." })
  readonly id!: string;

  @Field(() => Int, { description: 'Where it is to be bowled.' })
  readonly laneNumber!: number;

  @Field(() => ID, { description: "The game that it belongs to, which may be the other lane's." })
  readonly gameId!: string;

  @Field(() => BowlerType, { description: 'Who is up.' })
  readonly bowler!: BowlerType;

  @Field(() => ThrowerType, { nullable: true, description: 'Who throws, on a Baker card.' })
  readonly thrower?: ThrowerType;

  @Field(() => Int, { description: '1 to 10.' })
  readonly frameNumber!: number;

  @Field(() => Int, { description: '1 to 3.' })
  readonly ballNumber!: number;

  @Field(() => Int, { description: 'How many pins are on the deck.' })
  readonly pinsLeft!: number;

  @Field(() => [Int], {
    nullable: true,
    description: 'Which ones; null if only their count is known.',
  })
  readonly standing?: readonly number[] | null;
}

export function toLaneTurnType({ game, bowler, ...turn }: LaneTurn): LaneTurnType {
  const id = `${game.competition?.startId ?? game.id}:lane${turn.laneNumber}`;
  return { ...turn, id, gameId: game.id, bowler: toBowlerType(bowler) };
}
