import { Args, ArgsType, Ctx, Field, ID, Int, Mutation, ObjectType, Resolver } from 'type-graphql';
import type { Role } from '../../center/caller';
import type { Context } from '../context';
import { RoleEnum } from '../enums';

@ObjectType({ description: 'A signed token for one device.' })
class AccessToken {
  @Field(() => String, { description: 'Send it as `Authorization: Bearer <token>`.' })
  readonly token!: string;

  @Field(() => Date, { description: 'When it stops working.' })
  readonly expiresAt!: Date;
}

@ArgsType()
class IssueTokenArgs {
  @Field(() => RoleEnum, { description: 'What the token allows.' })
  readonly role!: Role;

  @Field(() => String, {
    description:
      "Names the device, in up to 60 characters. It is the `actor` of the device's changes.",
  })
  readonly label!: string;

  @Field(() => Int, { nullable: true, description: 'The lane that a SCORER may score.' })
  readonly lane?: number | null;

  @Field(() => ID, { nullable: true, description: 'The one game that a SCORER may score.' })
  readonly gameId?: string | null;

  @Field(() => Int, { defaultValue: 86400, description: 'How long it lasts; at least 1.' })
  readonly validForSeconds!: number;
}

@Resolver()
export class TokenResolver {
  @Mutation(() => AccessToken, {
    description:
      'Signs a token for a device. A SCORER needs one of `lane` and `gameId`; a VIEWER takes neither. Staff only.',
  })
  async issueToken(
    @Args(() => IssueTokenArgs) args: IssueTokenArgs,
    @Ctx() { center, caller, signToken }: Context,
  ): Promise<AccessToken> {
    return signToken(await center.change.grant(caller, args), args.validForSeconds);
  }
}
