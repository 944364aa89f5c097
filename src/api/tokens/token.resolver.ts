import { Arg, Args, ArgsType, Ctx, Field, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import { isStaff, type Role, tokenOf } from '../../center/access/caller';
import { MAX_TOKENS_PAGE } from '../../center/tokens/tokens';
import type { Context } from '../context';
import { RoleEnum } from '../enums';
import { SizeOfPage } from '../extensions';
import { AccessToken, CallerType, TokenType, toTokenType } from './token.type';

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

  @Field(() => Boolean, {
    nullable: true,
    description: "True if `clearLane` is to revoke it. For a lane's SCORER only.",
  })
  readonly endsWithVisit?: boolean | null;
}

@Resolver()
export class TokenResolver {
  @Query(() => CallerType, { description: 'Who is asking, and with what rights.' })
  caller(@Ctx() { caller }: Context): CallerType {
    const token = tokenOf(caller);
    return { isStaff: isStaff(caller), token: token && toTokenType(token) };
  }

  @Query(() => [TokenType], {
    description: 'Issued tokens that still work, last issued first. Staff only.',
  })
  @SizeOfPage(MAX_TOKENS_PAGE)
  async tokens(
    @Arg('first', () => Int, { defaultValue: 200, description: 'How many, at most 1,000.' })
    first: number,
    @Ctx() { center, signer }: Context,
  ): Promise<TokenType[]> {
    return (await center.tokens.page(first, signer?.id)).map(toTokenType);
  }

  @Mutation(() => AccessToken, {
    description:
      'Signs a token for a device. A SCORER needs one of `lane` and `gameId`; the other roles take neither. Staff only.',
  })
  async issueToken(
    @Args(() => IssueTokenArgs) args: IssueTokenArgs,
    @Ctx() { center, caller, signer }: Context,
  ): Promise<AccessToken> {
    const token = await center.tokens.issue(caller, { kind: 'issueToken', ...args }, signer?.id);
    return {
      id: token.id,
      token: (await signer?.sign(token)) ?? '',
      expiresAt: new Date(token.expiresAt),
    };
  }

  @Mutation(() => Boolean, {
    description:
      'Stops a token working, on every server within five seconds. Returns whether `tokens` had listed it. Staff only.',
  })
  revokeToken(
    @Arg('id', () => ID, { description: "The token's id." }) id: string,
    @Ctx() { center, caller }: Context,
  ): Promise<boolean> {
    return center.tokens.revoke(caller, { kind: 'revokeToken', id });
  }
}
