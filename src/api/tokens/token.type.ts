import { ID, Int, ObjectType } from 'type-graphql';
import type { Role, Token } from '../../app/access/caller';
import type { Signer } from '../context';
import { RoleEnum } from '../enums';
import { Field, Optional } from '../fields';

@ObjectType({ description: 'A signed token for one device.' })
export class AccessToken {
  @Field(() => ID, "Its `Token`'s id, by which it is revoked.")
  readonly id!: string;

  @Field(() => String, 'Send it as `Authorization: Bearer <token>`. It cannot be had again.')
  readonly token!: string;

  @Field(() => Date, 'When it stops working.')
  readonly expiresAt!: Date;
}

@ObjectType('Token', { description: "A token's rights, without its secret." })
export class TokenType {
  @Field(() => ID, 'Give it to `revokeToken`.')
  readonly id!: string;

  @Field(() => RoleEnum, 'What it allows.')
  readonly role!: Role;

  @Field(() => String, "Names the device. It is the `actor` of the device's changes.")
  readonly label!: string;

  @Optional(
    () => Int,
    "The lane that it may score; for a visit's link, where the visit is now. Null for any other.",
  )
  readonly lane?: number | null;

  @Optional(() => ID, "The game that it may score; null unless it is a game's SCORER.")
  readonly gameId?: string | null;

  @Optional(() => ID, 'Whose pass it is; null unless it is a PLAYER token.')
  readonly playerId?: string | null;

  @Field(() => Boolean, "True for a visit's link.")
  readonly endsWithVisit!: boolean;

  @Optional(() => ID, 'The league that an ORGANISER runs.')
  readonly leagueId?: string | null;

  @Optional(() => ID, 'The tournament that an ORGANISER runs.')
  readonly tournamentId?: string | null;

  @Field(() => Date, 'When it stops working, unless it renews before then.')
  readonly expiresAt!: Date;

  @Field(() => Boolean, 'Whether each use puts `expiresAt` off.')
  readonly renews!: boolean;

  @Optional(() => ID, 'The id of the token that issued it. Null for the staff token.')
  readonly issuedById?: string | null;

  @Optional(() => Date, 'To within an hour. Null if it has not been used.')
  readonly lastUsedAt!: Date | null;
}

@ObjectType('Caller', { description: 'Who the server takes the sender for.' })
export class CallerType {
  @Field(
    () => Boolean,
    'True for the staff token, a DESK token, and anyone on a server without tokens.',
  )
  readonly isStaff!: boolean;

  @Optional(() => TokenType, 'Null for the staff token, and without one.')
  readonly token!: TokenType | null;
}

export function toTokenType(token: Token): TokenType {
  return {
    ...token,
    endsWithVisit: token.visitId != null,
    renews: !!token.renewsMs,
    lastUsedAt: token.lastUsedAt ? new Date(token.lastUsedAt) : null,
    expiresAt: new Date(token.expiresAt),
  };
}

export async function toAccessToken(
  token: Token,
  signer: Signer | undefined,
): Promise<AccessToken> {
  const signed = (await signer?.sign(token)) ?? '';
  return { id: token.id, token: signed, expiresAt: new Date(token.expiresAt) };
}
