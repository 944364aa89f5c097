import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Card, mount, Page, SignInButton } from '../shared/ui/page';
import { useAllLanes } from '../shared/connection/all-lanes';
import { useCaller } from '../shared/connection/hooks';
import './desk.css';
import { TodaysGames } from './games';
import { LaneTiles } from './lanes';
import { Players } from './players';
import { Tokens } from './tokens';

function Desk(): JSX.Element {
  const [revision, setRevision] = useState(0);
  const games = useAllLanes(({ event, lane }) => {
    if (event.kind !== 'BALL_ROLLED' || lane?.game?.status !== 'IN_PROGRESS')
      setRevision((count) => count + 1);
  });
  const centre = useCaller();
  if (!centre || !games)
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
      <LaneTiles games={games} laneCount={centre.laneCount} />
      <div class="panels">
        <TodaysGames revision={revision} />
        <Players />
        <Tokens isDesk={Boolean(centre.caller.token)} revision={revision} />
      </div>
    </Page>
  );
}

mount(<Desk />);
