import { Arg, Args, ArgsType, Ctx, ID, Mutation, ObjectType, Resolver } from 'type-graphql';
import { tokenOf } from '../../app/access/caller';
import { badInput } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';
import type { Context, Signer } from '../context';
import { Field, Optional } from '../fields';
import { KeyedArgs } from '../games/changes/change';
import { AccessToken, toAccessToken } from '../tokens/token.type';
import { PlayerType } from './player.type';

@ObjectType('Claim', { description: 'Whose a bowler now is.' })
class ClaimType {
  @Field(() => PlayerType, 'The player that the game counts for.')
  readonly player!: PlayerType;

  @Optional(
    () => AccessToken,
    'A new PLAYER token, unless one was given or the server has no staff token.',
  )
  readonly pass?: AccessToken;
}

@ArgsType()
class ClaimBowlerArgs extends KeyedArgs {
  @Field(() => ID, 'The game.')
  readonly gameId!: string;

  @Field(() => ID, "A bowler who is not a vacancy, nor another player's.")
  readonly bowlerId!: string;

  @Optional(() => String, 'A PLAYER token from an earlier claim, or from the desk.')
  readonly pass?: string | null;

  @Optional(
    () => String,
    'From `offerClaim`. With it the caller needs no token, and under `--private` may send this by POST.',
  )
  readonly ticket?: string | null;
}

@Resolver()
export class ClaimResolver {
  @Mutation(() => String, {
    description:
      'For whoever may claim the bowler. With this ticket anyone may claim them, once, within ten minutes, under `--private` too.',
  })
  offerClaim(
    @Arg('gameId', () => ID, { description: 'The game.' }) gameId: string,
    @Arg('bowlerId', () => ID, { description: 'A bowler who can be claimed.' }) bowlerId: string,
    @Ctx() { app, caller }: Context,
  ): Promise<string> {
    return app.games.offerClaim(caller, { kind: 'offerClaim', gameId, bowlerId });
  }

  @Mutation(() => ClaimType, {
    description:
      "'This is me': links a bowler to the player of `pass`, or to a new player of the bowler's name. Any scorer of the game may, and so may anyone with a `ticket`.",
  })
  async claimBowler(
    @Args(() => ClaimBowlerArgs) { pass: shown, ...args }: ClaimBowlerArgs,
    @Ctx() { app, caller, signer }: Context,
  ): Promise<ClaimType> {
    const ids = {
      passId: shown == null ? undefined : await idOfPass(shown, signer),
      callerId: tokenOf(caller)?.id,
    };
    const { player, pass } = await app.games.claim(
      caller,
      { kind: 'claimBowler', ...args, ...ids },
      signer?.id,
    );
    return { player, pass: pass && (await toAccessToken(pass, signer)) };
  }
}

/** A bad pass is bad input: UNAUTHENTICATED would tell the caller that their own link had failed. */
async function idOfPass(pass: string, signer: Signer | undefined): Promise<string> {
  if (!signer) throw badInput('This server has no staff token, so it takes no passes.');
  const holder = await signer.identify(`Bearer ${pass.trim()}`).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.code !== 'UNAUTHENTICATED') throw error;
    throw badInput(
      'That pass has expired, has been revoked or is not from this centre. Ask the staff for a new one.',
    );
  });
  if (holder.role !== 'PLAYER') throw badInput("That is not a player's pass.");
  return holder.id;
}
