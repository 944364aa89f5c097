import type { JSX } from 'preact';
import { counted } from '../../../text/counted';
import { SUBJECT as leagueId } from '../../browser/address';
import { useIsInCharge, useWatch } from '../../connection/hooks';
import { History } from '../../history/history';
import { AbsentPage, mount, Page, PrintButton, SignInButton } from '../../shell/page';
import { Adjustments } from './adjustments';
import './league.css';
import { WatchLeagueDocument } from './operations.generated';
import { Schedule } from './schedule';
import type { League } from './season';
import { Settings } from './settings';
import { Sheet } from './sheet/sheet';
import { Teams } from './teams';

function LeaguePage(): JSX.Element {
  const data = useWatch(WatchLeagueDocument, { leagueId });
  const isInCharge = useIsInCharge(leagueId);
  if (!data) return <AbsentPage noun="league" found={data} />;

  const league = data.leagueUpdated;
  return (
    <Page title={league.name}>
      <div class="row">
        <p class="grow quiet">
          {describe(league)}
          {!league.isPublic && <span class="unprinted"> · Not public</span>}
        </p>
        <div class="row tools">
          <PrintButton />
          {isInCharge && <Settings league={league} />}
          {isInCharge === false && <SignInButton />}
        </div>
      </div>
      <Schedule league={league} isInCharge={isInCharge === true} />
      <Sheet league={league} />
      {isInCharge && <Teams league={league} />}
      {(isInCharge || league.adjustments.length > 0) && (
        <Adjustments league={league} isInCharge={isInCharge === true} />
      )}
      {isInCharge && <History about={league.id} revision={league.version} />}
    </Page>
  );
}

function describe({ teams, rules }: League): string {
  const { teamSize, games, handicapPercent, handicapBasis, handicapMethod, strikeAt } = rules;
  const basis = handicapMethod === 'INDIVIDUAL' ? handicapBasis : "the teams' difference";
  return [
    `${counted(teams.length, 'team')} of ${teamSize}`,
    `${counted(games, 'game')} a night`,
    handicapPercent > 0 ? `Handicap ${handicapPercent}% of ${basis}` : 'Scratch',
    ...(strikeAt < 10 ? [`No-tap ${strikeAt}`] : []),
  ].join(' · ');
}

mount(<LeaguePage />);
