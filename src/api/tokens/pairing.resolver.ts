import { Arg, Ctx, Mutation, ObjectType, Resolver } from 'type-graphql';
import type { Context } from '../context';
import { Field, Optional } from '../fields';
import { AccessToken, toAccessToken } from './token.type';

@ObjectType('Pairing', { description: 'A device that waits for a token.' })
class PairingType {
  @Field(() => String, 'To show on the screen, for `issueToken(pairingCode:)`.')
  readonly code!: string;

  @Field(() => String, 'To keep, for `collectPairing`.')
  readonly secret!: string;

  @Field(() => Date, 'In ten minutes.')
  readonly expiresAt!: Date;
}

@ObjectType('Paired', { description: 'What a device has been given.' })
class PairedType {
  @Field(() => AccessToken, 'To keep.')
  readonly token!: AccessToken;

  @Optional(() => String, 'A path on this server, to open.')
  readonly page!: string | null;
}

@Resolver()
export class PairingResolver {
  @Mutation(() => PairingType, {
    description:
      'How a device gets a token without anyone typing one. It needs no token, and under `--private` is sent by POST.',
  })
  async requestPairing(@Ctx() { app, caller, address, signer }: Context): Promise<PairingType> {
    const pairing = await app.tokens.requestPairing(caller, address, signer?.id);
    return { ...pairing, expiresAt: new Date(pairing.expiresAt) };
  }

  @Mutation(() => PairedType, {
    nullable: true,
    description:
      'Null until a token has been issued for the code. It can be repeated until the code expires, and is then NOT_FOUND.',
  })
  async collectPairing(
    @Arg('secret', () => String, { description: 'From `requestPairing`.' }) secret: string,
    @Ctx() { app, signer }: Context,
  ): Promise<PairedType | null> {
    const paired = await app.tokens.collectPairing(secret);
    return paired && { ...paired, token: await toAccessToken(paired.token, signer) };
  }
}
