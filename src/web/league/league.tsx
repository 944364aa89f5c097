import type { JSX } from 'preact';
import { AbsentPage, mount, Page, PrintButton, SignInButton } from '../shared/ui/page';
import {
  DeleteLeagueDocument,
  type SeasonFragment,
  UpdateLeagueDocument,
  WatchLeagueDocument,
} from '../../../schema/documents';
import { addressOf, SUBJECT as leagueId } from '../shared/address';
import { PublicField, RulesFields, rulesIn } from '../shared/bowling/league-rules';
import { useCaller, useWatch } from '../shared/connection/hooks';
import { FormButton } from '../shared/ui/actions';
import { TextField } from '../shared/ui/fields';
import { counted } from '../shared/words';
import './league.css';
import { Schedule } from './schedule';
import { Averages, Standings } from './sheets';
import { Teams } from './teams';

function LeaguePage(): JSX.Element {
  const data = useWatch(WatchLeagueDocument, { leagueId });
  const isStaff = useCaller()?.caller.isStaff;
  if (!data) return <AbsentPage noun="league" found={data} />;

  const league = data.leagueUpdated;
  const { teamSize, games, handicapPercent, handicapBasis } = league.rules;
  return (
    <Page title={league.name}>
      <div class="row">
        <p class="grow quiet">
          {counted(league.teams.length, 'team')} of {teamSize} · {counted(games, 'game')} a night ·{' '}
          {handicapPercent > 0 ? `Handicap ${handicapPercent}% of ${handicapBasis}` : 'Scratch'}
          {!league.isPublic && <span class="unprinted"> · Not public</span>}
        </p>
        <div class="row tools">
          <PrintButton />
          {isStaff && <Settings league={league} />}
          {isStaff === false && <SignInButton />}
        </div>
      </div>
      <Standings league={league} />
      <Schedule league={league} isStaff={isStaff === true} />
      <Averages league={league} />
      {isStaff && <Teams league={league} />}
    </Page>
  );
}

function Settings({ league }: { league: SeasonFragment }): JSX.Element {
  return (
    <>
      <FormButton
        label="Edit the rules"
        title="Name and rules"
        submit="Save"
        action={(send, form) =>
          send(UpdateLeagueDocument, {
            leagueId,
            name: form.text('name'),
            rules: rulesIn(form),
            isPublic: form.text('isPublic') !== '',
          })
        }
      >
        <TextField label="Name of the league" name="name" defaultValue={league.name} />
        <PublicField isPublic={league.isPublic} />
        <RulesFields rules={league.rules} />
        <p class="quiet">Points apply to every week. A night already bowled keeps its handicaps.</p>
      </FormButton>
      {league.schedule.every(({ status }) => status === 'SCHEDULED') && (
        <FormButton
          label="Delete"
          title="Delete the league?"
          submit="Yes, delete it"
          isDangerous
          action={(send) =>
            send(DeleteLeagueDocument, { leagueId }).then(() =>
              location.assign(addressOf('leagues')),
            )
          }
        >
          <p>Its teams and schedule go, and its players stay. This cannot be undone.</p>
        </FormButton>
      )}
    </>
  );
}

mount(<LeaguePage />);
