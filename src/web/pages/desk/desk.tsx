import type { JSX } from 'preact';
import { type LaneState, useAllLanes } from '../../connection/all-lanes';
import { useCaller } from '../../connection/hooks';
import { useRevision } from '../../connection/revision';
import { History } from '../../history/history';
import { Card, mount, Page, SignInButton, To } from '../../shell/page';
import { BackupAlarm, BackupLine } from './backups';
import { Calls, ChimeSwitch } from './calls';
import './desk.css';
import { Games } from './games';
import { LaneUse } from './lane-use';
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
  const { isStaff, token } = centre.caller;
  if (!isStaff && token?.role !== 'COUNTER') {
    const own = token?.leagueId
      ? `leagues/${token.leagueId}`
      : token?.tournamentId && `tournaments/${token.tournamentId}`;
    return (
      <Page title="Desk">
        <Card title="For staff" tools={<SignInButton />}>
          <p>Open this page with a desk token, or with the staff token.</p>
          {own && <To path={own}>Go to your own competition</To>}
        </Card>
      </Page>
    );
  }
  return (
    <Page title="Desk">
      <Calls lanes={[...lanes.values()]} />
      {isStaff && <BackupAlarm revision={revision} />}
      <LaneTiles lanes={lanes} laneCount={centre.laneCount} />
      <div class="panels">
        <Games revision={revision} isStaff={isStaff} />
        <Players revision={revision} isStaff={isStaff} />
        {isStaff && <Tokens isDesk={Boolean(token)} revision={revision} />}
        {isStaff && <LaneUse revision={revision} />}
      </div>
      <ChimeSwitch />
      {isStaff && <BackupLine revision={revision} />}
      {isStaff && <History revision={`${revision} ${partiesOn(lanes)}`} />}
    </Page>
  );
}

/** What the desk's own changes alter on the lanes, and a ball does not. */
function partiesOn(lanes: ReadonlyMap<number, LaneState>): string {
  return JSON.stringify([...lanes.values()].map((lane) => ({ ...lane, game: null })));
}

mount(<Desk />);
