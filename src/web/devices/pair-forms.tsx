import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { MAX_LANE } from '../../game/checks';
import { addressOf } from '../browser/address';
import type { Send } from '../connection/action';
import { useCaller } from '../connection/hooks';
import { IssueTokenDocument } from '../connection/operations.generated';
import { Form } from '../shell/actions';
import { type Filled, TextField } from '../ui/fields';
import { type Device, DeviceFields, grantIn, YEAR_SECONDS } from './kinds';

/** After one lane's device, it offers the next lane's. */
export function PairDeviceForm({ code = '' }: { code?: string }): JSX.Element {
  const laneCount = useCaller()?.laneCount ?? MAX_LANE;
  const [device, setDevice] = useState<Device>({ role: 'VIEWER', lane: 1 });
  const [paired, setPaired] = useState<readonly string[]>([]);
  const approve = async (send: Send, form: Filled): Promise<void> => {
    const { grant, path } = grantIn(device.role, form);
    const lasting = { renews: true, validForSeconds: YEAR_SECONDS };
    await send(IssueTokenDocument, {
      ...grant,
      ...lasting,
      pairingCode: form.text('code'),
      page: `/${path}`,
    });
    setPaired([...paired, grant.label]);
    setDevice({ ...device, lane: device.lane && Math.min(device.lane + 1, laneCount) });
  };
  return (
    <Form key={paired.length} submit="Yes, pair it" action={approve}>
      {paired.length > 0 && (
        <p role="status">
          <bdi>{paired.at(-1)}</bdi> is paired. Is there another?
        </p>
      )}
      <CodeField code={paired.length > 0 ? '' : code} />
      <DeviceFields device={device} onChange={setDevice} />
      <InFrontOfYou />
    </Form>
  );
}

export function PairPhoneForm({
  player,
  code = '',
}: {
  player: { id: string; name: string };
  code?: string;
}): JSX.Element {
  const [isDone, setDone] = useState(false);
  if (isDone) return <p role="status">That phone is signed in.</p>;
  const grant = {
    role: 'PLAYER',
    label: player.name,
    playerId: player.id,
    page: '/me',
    validForSeconds: YEAR_SECONDS,
  } as const;
  return (
    <Form
      submit="Yes, sign it in"
      action={(send, form) =>
        send(IssueTokenDocument, { ...grant, pairingCode: form.text('code') })
      }
      onDone={() => setDone(true)}
    >
      <p class="quiet">
        On the other phone, open {addressOf('me')}. It will be able to read, add to and erase the
        record of <bdi>{player.name}</bdi>.
      </p>
      <CodeField code={code} />
      <InFrontOfYou />
    </Form>
  );
}

function CodeField({ code }: { code: string }): JSX.Element {
  const focus = useRef<HTMLDivElement>(null);
  useEffect(() => void (code || focus.current?.querySelector('input')?.focus()), []);
  return (
    <div ref={focus}>
      <TextField
        label="Code"
        name="code"
        required
        maxLength={20}
        defaultValue={code}
        autocapitalize="characters"
        spellcheck={false}
      />
    </div>
  );
}

function InFrontOfYou(): JSX.Element {
  return (
    <p>
      <b>Is this code on a screen in front of you?</b> If someone has sent it to you, do not go on.
    </p>
  );
}
