import { Arg, Args, ArgsType, Ctx, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import { isStaff, type Role, tokenOf } from '../../center/caller';
import { MAX_TOKENS_PAGE } from '../../center/read/people';
import type { Context } from '../context';
import { RoleEnum } from '../enums';
import { SizeOfPage } from '../extensions';
import { Always, Maybe } from '../fields';
import { AccessToken, CallerType, TokenType, toTokenType } from './token.type';

@ArgsType()
class IssueTokenArgs {
  @Always(() => RoleEnum, 'What the token allows.')
  readonly role!: Role;

  @Always(
    () => String,
    "Names the device, in up to 60 characters. It is the `actor` of the device's changes.",
  )
  readonly label!: string;

  @Maybe(() => Int, 'The lane that a SCORER may score.')
  readonly lane?: number | null;

  @Maybe(() => ID, 'The one game that a SCORER may score.')
  readonly gameId?: string | null;

  @Always(() => Int, 'How long it lasts; at least 1.', 86400)
  readonly validForSeconds!: number;

  @Maybe(() => Boolean, "True if `clearLane` is to revoke it. For a lane's SCORER only.")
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
    @Ctx() { center, caller, signer }: Context,
  ): Promise<TokenType[]> {
    return (await center.read.people.tokens(caller, first, signer?.id)).map(toTokenType);
  }

  @Mutation(() => AccessToken, {
    description:
      'Signs a token for a device. A SCORER needs one of `lane` and `gameId`; the other roles take neither. Staff only.',
  })
  async issueToken(
    @Args(() => IssueTokenArgs) args: IssueTokenArgs,
    @Ctx() { center, caller, signer }: Context,
  ): Promise<AccessToken> {
    const token = await center.change.issueToken(
      caller,
      { kind: 'issueToken', ...args },
      signer?.id,
    );
    return {
      id: token.id,
      token: (await signer?.sign(token)) ?? '',
      expiresAt: new Date(token.expiresAt),
    };
  }

  @Mutation(() => Boolean, {
    description:
      'Stops a token working, on every server within five seconds. Returns whether `tokens` had listed it. One issued by an earlier release is revoked all the same. Staff only.',
  })
  revokeToken(
    @Arg('id', () => ID, { description: "The token's id." }) id: string,
    @Ctx() { center, caller, signer }: Context,
  ): Promise<boolean> {
    return center.change.revokeToken(caller, { kind: 'revokeToken', id }, signer?.id);
  }
}
