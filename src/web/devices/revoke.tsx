import type { JSX } from 'preact';
import { counted } from '../../text/counted';
import type { Send } from '../connection/action';
import { useCaller, useRead } from '../connection/hooks';
import type { RightsFragment } from '../connection/operations.generated';
import { FormDialog } from '../shell/actions';
import { DialogButton } from '../ui/dialog';
import { CheckField, type Filled } from '../ui/fields';
import { dateOf, inShort } from '../ui/words';
import { GetTokensDocument, RevokeTokenDocument } from './operations.generated';

export function RevokeButton(token: RightsFragment): JSX.Element {
  return (
    <DialogButton label="Revoke" name={`Revoke ${token.label}`} class="danger">
      <RevokeDialog {...token} />
    </DialogButton>
  );
}

function RevokeDialog({ id, label, playerId }: RightsFragment): JSX.Element {
  const own = useCaller()?.caller.token?.id;
  const issued = useRead(async (ask) => {
    // Passes may be so many that they would crowd the devices out of one list.
    const lists = [await ask(GetTokensDocument, { first: 1000, playerId })];
    if (!playerId) lists.push(await ask(GetTokensDocument, { first: 1000, withPasses: false }));
    const all = new Map(lists.flatMap(({ tokens }) => tokens).map((each) => [each.id, each]));
    return [...all.values()].filter((each) => each.issuedById === id);
  }, [])?.filter((each) => each.id !== own);
  const revoke = async (send: Send, form: Filled): Promise<void> => {
    for (const each of (form.text('issued') && issued) || [])
      await send(RevokeTokenDocument, { id: each.id });
    await send(RevokeTokenDocument, { id });
  };
  return (
    <FormDialog title={`Revoke ${label}?`} submit="Yes, revoke it" isDangerous action={revoke}>
      <p>{id === own ? 'This' : 'The'} device stops working at once. This cannot be undone.</p>
      {!!issued?.length && (
        <CheckField name="issued">
          Also revoke the {counted(issued.length, 'token')} that it issued:{' '}
          {inShort(issued.map((each) => each.label))}
        </CheckField>
      )}
    </FormDialog>
  );
}

export function describeUse({ renews, expiresAt, lastUsedAt }: RightsFragment): string {
  const used = lastUsedAt ? `last used ${dateOf(lastUsedAt)}` : 'never used';
  return `${renews ? 'renews' : `until ${dateOf(expiresAt)}`}, ${used}`;
}
