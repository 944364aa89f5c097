import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ClaimBowlerDocument, UpdateBowlerDocument } from '../../../schema/documents';
import { addressOf } from '../shared/address';
import type { Send } from '../shared/connection/action';
import { keepPlayerId, myPlayerId } from '../shared/record/me';
import type { Sheet } from '../shared/scoring/model';
import { LinkCode } from '../shared/token/link-code';
import { claimsOf, isGuestLink, keepPass, storedPass, token } from '../shared/token/token';
import { Form } from '../shared/ui/actions';
import { Dialog, DialogButton } from '../shared/ui/dialog';
import { CheckField, type Filled, options, SelectField } from '../shared/ui/fields';
import { To } from '../shared/ui/page';

/** A lane's own tablet is everybody's, so it keeps nobody's pass. */
function isOwnPhone(): boolean {
  return token.value === null || isGuestLink();
}

export function ClaimButton({ sheet }: { sheet: Sheet }): JSX.Element {
  return (
    <div class="row even">
      <DialogButton
        label="This is me"
        disabled={sheet.bowlers.every(({ playerId, rotation }) => playerId ?? rotation)}
      >
        {(close) => <ClaimDialog sheet={sheet} onClose={close} />}
      </DialogButton>
      {isOwnPhone() && <To path="me">My record</To>}
    </div>
  );
}

function ClaimDialog({ sheet, onClose }: { sheet: Sheet; onClose: () => void }): JSX.Element {
  const [done, setDone] = useState<JSX.Element>();
  const mine = isOwnPhone() ? myPlayerId() : undefined;

  const claim = async (send: Send, form: Filled): Promise<void> => {
    const ids = { gameId: sheet.id, bowlerId: form.text('bowler') };
    const isMine = mine !== undefined && !form.text('someoneElse');
    const shown = isMine ? storedPass() : undefined;
    if (isMine && !shown) {
      await send(UpdateBowlerDocument, { ...ids, playerId: mine });
    } else {
      const { player, pass } = (await send(ClaimBowlerDocument, { ...ids, pass: shown }))
        .claimBowler;
      if (!isMine && (mine || !isOwnPhone())) {
        const address = addressOf(pass ? `me#token=${pass.token}` : `players/${player.id}`);
        return setDone(
          <LinkCode
            address={address}
            note={`${player.name} should scan this with their own phone, to keep their record.`}
          />,
        );
      }
      if (pass) keepPass(pass.token);
      else if (!shown) keepPlayerId(player.id);
    }
    setDone(
      <p>
        This game counts in <To path="me">your record</To>, which this phone keeps. It is private
        until you say otherwise.
      </p>,
    );
  };

  const unclaimed = sheet.bowlers.filter(({ playerId, rotation }) => !playerId && !rotation);
  return (
    <Dialog title="This is me" closeLabel={done ? 'Close' : 'Cancel'} onClose={onClose}>
      {done ?? (
        <Form submit="Keep my record" action={claim}>
          <SelectField label="Which bowler are you?" name="bowler" required>
            {options([['', 'Choose…'], ...unclaimed.map(({ id, name }) => [id, name] as const)])}
          </SelectField>
          {mine && (
            <CheckField name="someoneElse">
              I am not{' '}
              <bdi>{claimsOf(storedPass() ?? null)?.label ?? 'the player whose phone this is'}</bdi>
              : start a new record
            </CheckField>
          )}
        </Form>
      )}
    </Dialog>
  );
}
