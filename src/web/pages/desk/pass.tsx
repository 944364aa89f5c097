import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../bowling/player-search';
import { useQuery } from '../../connection/hooks';
import { issueLink, LinkCode } from '../../connection/link-code';
import { ActionButton } from '../../shell/actions';
import { Dialog, DialogButton } from '../../ui/dialog';
import { dateOf } from '../../ui/words';
import { GetTokensDocument } from './operations.generated';
import { RevokeButton } from './tokens';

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
          note="For this player's phone alone. It opens their record for a year."
        />
      ) : (
        <ActionButton
          class="primary"
          action={async (send) => setAddress(await issueLink(send, 'me', grant))}
        >
          Issue a pass
        </ActionButton>
      )}
      {passes?.map((pass) => (
        <div key={pass.id} class="row">
          <p class="grow quiet">A pass until {dateOf(pass.expiresAt)}</p>
          <RevokeButton {...pass} />
        </div>
      ))}
    </Dialog>
  );
}
