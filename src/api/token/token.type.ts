import { ID, Int, ObjectType } from 'type-graphql';
import type { Role, Token } from '../../center/caller';
import { RoleEnum } from '../enums';
import { Always, Maybe } from '../fields';

@ObjectType({ description: 'A signed token for one device.' })
export class AccessToken {
  @Always(() => ID, "Its `Token`'s id, by which it is revoked.")
  readonly id!: string;

  @Always(() => String, 'Send it as `Authorization: Bearer <token>`. It cannot be had again.')
  readonly token!: string;

  @Always(() => Date, 'When it stops working.')
  readonly expiresAt!: Date;
}

@ObjectType('Token', { description: "A token's rights, without its secret." })
export class TokenType {
  @Always(() => ID, 'Give it to `revokeToken`.')
  readonly id!: string;

  @Always(() => RoleEnum, 'What it allows.')
  readonly role!: Role;

  @Always(() => String, "Names the device. It is the `actor` of the device's changes.")
  readonly label!: string;

  @Maybe(() => Int, "The lane that it may score; null unless it is a lane's SCORER.")
  readonly lane?: number | null;

  @Maybe(() => ID, "The game that it may score; null unless it is a game's SCORER.")
  readonly gameId?: string | null;

  @Always(() => Boolean, 'True if `clearLane` revokes it.')
  readonly endsWithVisit!: boolean;

  @Always(() => Date, 'When it stops working.')
  readonly expiresAt!: Date;
}

@ObjectType('Caller', { description: 'Who the server takes the sender for.' })
export class CallerType {
  @Always(
    () => Boolean,
    'True for the staff token, a DESK token, and anyone on a server without tokens.',
  )
  readonly isStaff!: boolean;

  @Maybe(() => TokenType, 'Null for the staff token, and without one.')
  readonly token!: TokenType | null;
}

export function toTokenType(token: Token): TokenType {
  return {
    ...token,
    endsWithVisit: token.endsWithVisit === true,
    expiresAt: new Date(token.expiresAt),
  };
}
