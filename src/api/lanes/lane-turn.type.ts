import { ID, Int, ObjectType } from 'type-graphql';
import { facesTenFresh } from '../../game/turn';
import type { LaneTurn } from '../../match/pair';
import { Field } from '../fields';
import { toBowlerType } from '../games/bowler.type';
import { TurnFields } from '../games/turn.type';

@ObjectType('LaneTurn', { description: 'The next ball on one lane.' })
export class LaneTurnType extends TurnFields {
  @Field(() => ID, "Names this lane's turn in this match or game, whoever has it.")
  readonly id!: string;

  @Field(() => Int, 'Where it is to be bowled.')
  readonly laneNumber!: number;

  @Field(() => ID, "The game that it belongs to, which may be the other lane's.")
  readonly gameId!: string;
}

export function toLaneTurnType({ game, ...turn }: LaneTurn): LaneTurnType {
  const id = `${game.competition?.startId ?? game.id}:lane${turn.laneNumber}`;
  return {
    ...turn,
    id,
    gameId: game.id,
    bowler: toBowlerType(turn.bowler),
    isFreshRack: facesTenFresh(turn),
  };
}
