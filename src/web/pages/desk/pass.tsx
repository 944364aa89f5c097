import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../bowling/player-search';
import { useQuery } from '../../connection/hooks';
import { issueLink, LinkCode } from '../../connection/link-code';
import { GetTokensDocument } from '../../devices/operations.generated';
import { PairPhoneForm } from '../../devices/pair-forms';
import { describeUse, RevokeButton } from '../../devices/revoke';
import { ActionButton } from '../../shell/actions';
import { Dialog, DialogButton } from '../../ui/dialog';

export function PassButton(player: Player): JSX.Element {
  return (
    <DialogButton label="Pass" name={`Pass for ${player.name}`}>
      <PassDialog player={player} />
    </DialogButton>
  );
}

function PassDialog({ player: { id: playerId, name } }: { player: Player }): JSX.Element {
  const [address, setAddress] = useState<string>();
  const passes = useQuery(GetTokensDocument, { playerId })?.tokens;
  const grant = { role: 'PLAYER', label: name, playerId } as const;
  return (
    <Dialog title={`Pass for ${name}`} closeLabel="Close">
      {address ? (
        <LinkCode
          address={address}
          note="For this player's phone alone. It opens their record, until it has not been used for a year."
        />
      ) : (
        <ActionButton
          class="primary"
          action={async (send) => setAddress(await issueLink(send, 'me', grant))}
        >
          Issue a pass
        </ActionButton>
      )}
      <DialogButton label="Their phone shows a code">
        <Dialog title={`Sign in a phone for ${name}`} closeLabel="Close">
          <PairPhoneForm player={{ id: playerId, name }} />
        </Dialog>
      </DialogButton>
      {passes?.map((pass) => (
        <div key={pass.id} class="row">
          <p class="grow quiet">A pass that {describeUse(pass)}</p>
          <RevokeButton {...pass} />
        </div>
      ))}
    </Dialog>
  );
}
