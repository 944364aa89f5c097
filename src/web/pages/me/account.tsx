import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { badInput } from '../../../refusal/checks';
import { asRefusal } from '../../../refusal/refusal';
import { forgetToken } from '../../browser/token';
import type { Send } from '../../connection/action';
import { useCaller, useQuery } from '../../connection/hooks';
import { GetTokensDocument } from '../../devices/operations.generated';
import { PairPhoneForm } from '../../devices/pair-forms';
import { describeUse, RevokeButton } from '../../devices/revoke';
import { ErasePlayerDocument, RenamePlayerDocument } from '../../record/operations.generated';
import { PublicSwitch } from '../../record/publicity';
import type { Player } from '../../record/record';
import { FormButton } from '../../shell/actions';
import { Card } from '../../shell/page';
import { Dialog, DialogButton } from '../../ui/dialog';
import { TextField } from '../../ui/fields';

export function Account({ player }: { player: Player }): JSX.Element {
  const { id: playerId, name } = player;
  const [firstName] = useState(name);
  const own = useCaller()?.caller.token?.id;
  const passes = useQuery(GetTokensDocument, { playerId })?.tokens ?? [];
  const leave = async (send: Send): Promise<void> => {
    await send(ErasePlayerDocument, { playerId }).catch(toTheDesk);
    forgetToken();
  };
  return (
    <Card title="You and your phones" class="unprinted">
      <PublicSwitch {...player} />
      {passes.map((pass) => (
        <div key={pass.id} class="row">
          <p class="grow quiet">
            {pass.id === own ? 'This phone' : 'Another phone'}: {describeUse(pass)}
          </p>
          {pass.id !== own && <RevokeButton {...pass} />}
        </div>
      ))}
      <div class="row even">
        {own && (
          <DialogButton label="Sign in another phone">
            <Dialog title="Sign in another phone" closeLabel="Close">
              <PairPhoneForm player={player} />
            </Dialog>
          </DialogButton>
        )}
        <FormButton
          label="Change my name"
          submit="Save"
          action={(send, form) =>
            send(RenamePlayerDocument, { playerId, name: form.text('name') }).catch(toTheDesk)
          }
        >
          <TextField label="Name" name="name" required maxLength={60} defaultValue={name} />
          <p class="quiet">Games that you have bowled keep the old one.</p>
        </FormButton>
        <FormButton
          label="Erase me"
          title={`Erase ${name}?`}
          submit="Yes, erase me"
          isDangerous
          action={leave}
        >
          <p>
            Your name goes from every game here, the games that you added are deleted, and all your
            phones are signed out. This cannot be undone, so download your record first. Backups
            keep your name for about two weeks.
          </p>
        </FormButton>
      </div>
      {name !== firstName && (
        <p class="news" role="status">
          Your name is now <bdi>{name}</bdi>.
        </p>
      )}
    </Card>
  );
}

/** No other token would help, so the page must not ask for one. */
function toTheDesk(error: unknown): never {
  throw asRefusal(error).code === 'FORBIDDEN' ? badInput(asRefusal(error).message) : error;
}
