import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Send } from '../connection/action';
import { useHasRole } from '../connection/hooks';
import { issueLink, LinkCode } from '../connection/link-code';
import { ActionButton } from '../shell/actions';
import { Dialog, DialogButton } from '../ui/dialog';

export function issueLaneLink(send: Send, lane: number): Promise<string> {
  return issueLink(send, `lanes/${lane}/score`, {
    role: 'SCORER',
    label: `Lane ${lane} guests`,
    lane,
    endsWithVisit: true,
  });
}

/** For an organiser, who has no desk to give them from. */
export function LaneLinks({ lanes }: { lanes: readonly number[] }): JSX.Element | null {
  if (!useHasRole('ORGANISER') || lanes.length === 0) return null;
  return (
    <DialogButton label="Lanes' links">
      <LinksDialog lanes={lanes} />
    </DialogButton>
  );
}

function LinksDialog({ lanes }: { lanes: readonly number[] }): JSX.Element {
  const [shown, setShown] = useState<{ lane: number; address: string }>();
  return (
    <Dialog title={shown ? `Lane ${shown.lane}'s link` : "Lanes' links"} closeLabel="Close">
      {shown ? (
        <LinkCode address={shown.address} note="Its bowlers scan this to score." />
      ) : (
        <p class="quiet">A lane can have one once its first game has been started.</p>
      )}
      <div class="row even">
        {lanes.map((lane) => (
          <ActionButton
            key={lane}
            action={async (send) => setShown({ lane, address: await issueLaneLink(send, lane) })}
          >
            Lane {lane}
          </ActionButton>
        ))}
      </div>
    </Dialog>
  );
}
