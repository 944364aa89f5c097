import { ID, Int, ObjectType } from 'type-graphql';
import type { Change } from '../../game/event';
import type { Game } from '../../game/game';
import { reportOn } from '../../game/report';
import { GameEventKindEnum } from '../enums';
import { Field, Optional } from '../fields';

@ObjectType('GameEvent', {
  description: 'One change to a game, as it was when made.',
})
export class GameEventType {
  @Field(() => ID, 'Unique across games.')
  readonly id!: string;

  @Field(() => Int, 'The version of the game that it made.')
  readonly version!: number;

  @Field(() => GameEventKindEnum, 'What it did.')
  readonly kind!: Change['kind'];

  @Field(() => Date, 'When it was made.')
  readonly at!: Date;

  @Optional(
    () => String,
    '"staff" for the staff and their desks, "player" for a pass, and else the token\'s label. Null without a token.',
  )
  readonly actor!: string | null;

  @Optional(() => ID, 'The bowler that it concerns, if any.')
  readonly bowlerId!: string | null;

  @Optional(() => Int, 'The frame whose balls changed, if any.')
  readonly frameNumber!: number | null;

  @Optional(() => String, "That frame's notation before the change.")
  readonly before!: string | null;

  @Optional(() => String, "That frame's notation after it.")
  readonly after!: string | null;

  @Field(() => String, 'A line for a person to read. Its wording may change.')
  readonly summary!: string;
}

/** The event that made this version. */
export function toGameEventType(game: Game): GameEventType {
  const { version, at, actor, change } = game.event;
  const id = `${game.id}@${version}`;
  return { id, version, kind: change.kind, at: new Date(at), actor, ...reportOn(game) };
}
