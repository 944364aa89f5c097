import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Args, ArgsType, Ctx, ID, Info, Int, Mutation, Query, Resolver } from 'type-graphql';
import { isStaff, type Role, tokenOf } from '../../app/access/caller';
import { PASS_SECONDS } from '../../app/tokens/change';
import { MAX_TOKENS_PAGE } from '../../app/tokens/tokens';
import type { Context } from '../context';
import { RoleEnum } from '../enums';
import { SizeOfPage } from '../extensions';
import { Field, Optional } from '../fields';
import { wasGiven } from '../selection';
import { AccessToken, CallerType, toAccessToken, TokenType, toTokenType } from './token.type';

@ArgsType()
class IssueTokenArgs {
  @Field(() => RoleEnum, 'What the token allows.')
  readonly role!: Role;

  @Field(
    () => String,
    "Names the device, in up to 60 characters. Unless it is a pass, or for someone who works there, anyone can read it as the `actor` of the device's changes.",
  )
  readonly label!: string;

  @Optional(
    () => Int,
    "The lane that a SCORER may score. A PINSETTER with one reaches only that lane's pair.",
  )
  readonly lane?: number | null;

  @Optional(() => ID, 'The one game that a SCORER may score.')
  readonly gameId?: string | null;

  @Optional(() => ID, 'The player whose pass a PLAYER token is.')
  readonly playerId?: string | null;

  @Field(() => Int, 'How long it lasts; at least 1. Left out, a pass lasts a year.', {
    defaultValue: 86400,
  })
  readonly validForSeconds!: number;

  @Optional(
    () => Boolean,
    "True for a link to the lane's visit, which follows the party and ends with it. A lane with no visit gets one. For a lane's SCORER only.",
  )
  readonly endsWithVisit?: boolean | null;

  @Optional(() => ID, 'The one league that an ORGANISER runs.')
  readonly leagueId?: string | null;

  @Optional(() => ID, 'The one tournament that an ORGANISER runs.')
  readonly tournamentId?: string | null;

  @Optional(
    () => Boolean,
    'True for one that expires `validForSeconds` after its last use. An open socket is a use. A pass always renews.',
  )
  readonly renews?: boolean | null;

  @Optional(
    () => String,
    'The code that a device shows, which then collects the token. An unknown, used or expired one is NOT_FOUND.',
  )
  readonly pairingCode?: string | null;

  @Optional(
    () => String,
    'With `pairingCode`: the path on this server that the device is to open, such as `/lanes/7`.',
  )
  readonly page?: string | null;
}

@Resolver()
export class TokenResolver {
  @Query(() => CallerType, { description: 'Who is asking, and with what rights.' })
  async caller(@Ctx() { app, caller }: Context): Promise<CallerType> {
    const token = tokenOf(caller);
    return {
      isStaff: isStaff(caller),
      token: token && toTokenType(await app.tokens.asItIsNow(token)),
    };
  }

  @Query(() => [TokenType], {
    description:
      'Issued tokens that still work, last issued first. For staff; a pass gets those of its own player.',
  })
  @SizeOfPage(MAX_TOKENS_PAGE)
  async tokens(
    @Arg('first', () => Int, { defaultValue: 200, description: 'How many, at most 1,000.' })
    first: number,
    @Arg('playerId', () => ID, { nullable: true, description: "Only this player's passes." })
    playerId: string | null | undefined,
    @Arg('withPasses', () => Boolean, {
      defaultValue: true,
      description: "False to leave out players' passes, which may be thousands.",
    })
    withPasses: boolean,
    @Ctx() { app, caller, signer }: Context,
  ): Promise<TokenType[]> {
    return (
      await app.tokens.page(caller, first, signer?.id, playerId ?? (withPasses ? undefined : null))
    ).map(toTokenType);
  }

  @Mutation(() => AccessToken, {
    description:
      "Signs a token for a device. A SCORER needs one of `lane` and `gameId`, a PLAYER `playerId`, and an ORGANISER one of `leagueId` and `tournamentId`. For staff. A COUNTER or an ORGANISER may give a visit's link, and a pass may pair another phone.",
  })
  async issueToken(
    @Args(() => IssueTokenArgs) args: IssueTokenArgs,
    @Ctx() { app, caller, signer }: Context,
    @Info() info: GraphQLResolveInfo,
  ): Promise<AccessToken> {
    const isUsualPass = args.role === 'PLAYER' && !wasGiven(info, 'validForSeconds');
    const validForSeconds = isUsualPass ? PASS_SECONDS : args.validForSeconds;
    const token = await app.tokens.issue(
      caller,
      { kind: 'issueToken', ...args, validForSeconds },
      signer?.id,
    );
    return toAccessToken(token, signer);
  }

  @Mutation(() => Boolean, {
    description:
      'Stops a token working, on every server within five seconds. Returns whether `tokens` had listed it. For staff, and for others as far as they may issue.',
  })
  revokeToken(
    @Arg('id', () => ID, { description: "The token's id." }) id: string,
    @Ctx() { app, caller }: Context,
  ): Promise<boolean> {
    return app.tokens.revoke(caller, { kind: 'revokeToken', id });
  }
}
