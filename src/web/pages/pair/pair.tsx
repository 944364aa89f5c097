import type { JSX } from 'preact';
import { addressOf } from '../../browser/address';
import { pairedPage } from '../../browser/token';
import { isRefused } from '../../connection/page';
import { PairingCode } from '../../connection/pairing-code';
import { mount, Page, To } from '../../shell/page';
import './pair.css';

function PairPage(): JSX.Element {
  return (
    <Page title="Pair this device" links={{}} isUnconnected>
      <PairingCode />
      <p class="quiet">
        For a desk, give the code to <code>live-lanes pair</code> on the server. A bowler's phone is
        paired from <To path="me">their own page</To>.
      </p>
    </Page>
  );
}

/** It can be a television's home page. */
async function begin(): Promise<void> {
  const paired = pairedPage();
  if (paired && !(await isRefused(paired.token))) location.replace(addressOf(paired.path));
  else mount(<PairPage />);
}

void begin();
