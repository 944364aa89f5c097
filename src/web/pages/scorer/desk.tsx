import type { JSX } from 'preact';
import type { CallReason } from '../../../client/inputs.generated';
import { CALL_WORDS } from '../../bowling/allowance';
import { troubleOn } from '../../bowling/equipment';
import { CallDeskDocument, EndCallDocument } from '../../bowling/operations.generated';
import { claimsOf, token } from '../../browser/token';
import type { PartyFragment } from '../../connection/operations.generated';
import { ActionButton } from '../../shell/actions';
import { Dialog, DialogButton } from '../../ui/dialog';

export function CallButton({ number: lane, call }: PartyFragment): JSX.Element {
  return call ? (
    <ActionButton action={(send) => send(EndCallDocument, { lane })}>
      The desk is called. Never mind
    </ActionButton>
  ) : (
    <DialogButton label="Call the desk">
      <CallDialog lane={lane} />
    </DialogButton>
  );
}

function CallDialog({ lane }: { lane: number }): JSX.Element {
  return (
    <Dialog title="What do you need help with?">
      {(Object.keys(CALL_WORDS) as CallReason[]).map((reason) => (
        <ActionButton key={reason} action={(send) => send(CallDeskDocument, { lane, reason })}>
          {CALL_WORDS[reason]}
        </ActionButton>
      ))}
    </Dialog>
  );
}

/** Why this device can start no game of open play now, if it cannot. Staff always can. */
export function whyClosed(
  party: PartyFragment | undefined,
  isSpent: boolean | undefined,
  deskOpensLanes: boolean | undefined,
): string | undefined {
  if (party?.outOfOrder) return troubleOn(party);
  if (!party || claimsOf(token.value)?.role !== 'SCORER') return undefined;
  if (isSpent) return 'Thanks for bowling. For more, ask at the desk.';
  return deskOpensLanes && !party.visit ? 'To bowl on this lane, ask at the desk.' : undefined;
}
