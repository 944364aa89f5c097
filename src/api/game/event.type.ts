import { ID, Int, ObjectType } from 'type-graphql';
import type { Change } from '../../game/event';
import type { Game } from '../../game/game';
import { reportOn } from '../../game/report';
import { GameEventKindEnum } from '../enums';
import { Always, Maybe } from '../fields';

@ObjectType('GameEvent', {
  description: 'One change to a game, as it was when made.',
})
export class GameEventType {
  @Always(() => ID, 'Unique across games.')
  readonly id!: string;

  @Always(() => Int, 'The version of the game that it made.')
  readonly version!: number;

  @Always(() => GameEventKindEnum, 'What it did.')
  readonly kind!: Change['kind'];

  @Always(() => Date, 'When it was made.')
  readonly at!: Date;

  @Maybe(() => String, 'The token\'s label, or "staff"; null on a server without tokens.')
  readonly actor!: string | null;

  @Maybe(() => ID, 'The bowler that it concerns, if any.')
  readonly bowlerId!: string | null;

  @Maybe(() => Int, 'The frame whose balls changed, if any.')
  readonly frameNumber!: number | null;

  @Maybe(() => String, "That frame's notation before the change.")
  readonly before!: string | null;

  @Maybe(() => String, "That frame's notation after it.")
  readonly after!: string | null;

  @Always(() => String, 'A line for a person to read. Its wording may change.')
  readonly summary!: string;
}

/** The event that made this version. */
export function toGameEventType(game: Game): GameEventType {
  const { version, at, actor, change } = game.event;
  const id = `${game.id}@${version}`;
  return { id, version, kind: change.kind, at: new Date(at), actor, ...reportOn(game) };
}
