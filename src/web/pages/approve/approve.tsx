import type { JSX } from 'preact';
import { useCaller, useLiveOnceRead } from '../../connection/hooks';
import { PairDeviceForm, PairPhoneForm } from '../../devices/pair-forms';
import { Card, mount, Page, SignInButton } from '../../shell/page';

/** Where a device's QR code leads. */
function ApprovePage(): JSX.Element {
  const caller = useCaller()?.caller;
  useLiveOnceRead(caller);
  const code = location.hash.slice(1);
  const { playerId, label = '' } = caller?.token ?? {};
  return (
    <Page title={playerId ? 'Sign in another phone' : 'Pair a device'}>
      {!caller ? (
        <p class="quiet">Connecting…</p>
      ) : caller.isStaff ? (
        <PairDeviceForm code={code} />
      ) : playerId ? (
        <PairPhoneForm player={{ id: playerId, name: label }} code={code} />
      ) : (
        <Card title="For staff" tools={<SignInButton />}>
          <p>
            Open this on a device that is a desk, or type the code under “Pair a device” at the
            desk.
          </p>
        </Card>
      )}
    </Page>
  );
}

mount(<ApprovePage />);
