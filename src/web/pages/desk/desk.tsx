import type { JSX } from 'preact';
import { useAllLanes } from '../../connection/all-lanes';
import { useCaller } from '../../connection/hooks';
import { useRevision } from '../../connection/revision';
import { History } from '../../history/history';
import { Card, mount, Page, SignInButton } from '../../shell/page';
import './desk.css';
import { Games } from './games';
import { LaneTiles } from './lanes';
import { Players } from './players';
import { Tokens } from './tokens';

function Desk(): JSX.Element {
  const lanes = useAllLanes();
  const revision = useRevision();
  const centre = useCaller();
  if (!centre || !lanes)
    return (
      <Page title="Desk">
        <p class="quiet">Connecting…</p>
      </Page>
    );
  if (!centre.caller.isStaff) {
    return (
      <Page title="Desk">
        <Card title="For staff" tools={<SignInButton />}>
          <p>Open this page with a desk token, or with the staff token.</p>
        </Card>
      </Page>
    );
  }
  return (
    <Page title="Desk">
      <LaneTiles lanes={lanes} laneCount={centre.laneCount} />
      <div class="panels">
        <Games revision={revision} />
        <Players revision={revision} />
        <Tokens
          isDesk={Boolean(centre.caller.token)}
          laneCount={centre.laneCount}
          revision={revision}
        />
      </div>
      <History revision={revision} />
    </Page>
  );
}

mount(<Desk />);
