import type { JSX } from 'preact';
import { rulesInWords } from '../../../league/rule-words';
import { FirstLaneField } from '../../bowling/move';
import { PublicField, RulesFields, rulesIn } from '../../bowling/rules-fields';
import { useIsStaff } from '../../connection/hooks';
import { FormButton } from '../../shell/actions';
import { GuardedButton } from '../../shell/guarded-form';
import { goTo } from '../../shell/page';
import { TextField } from '../../ui/fields';
import { DeleteLeagueDocument, UpdateLeagueDocument } from './operations.generated';
import type { League } from './season';

export function Settings({ league }: { league: League }): JSX.Element {
  const { id: leagueId, name, isPublic, firstLane, rules } = league;
  const isStaff = useIsStaff();
  return (
    <>
      <GuardedButton
        label="Edit the rules"
        version={league.version}
        subject={{ Name: name, Public: isPublic, 'First lane': firstLane, ...rulesInWords(rules) }}
        title="Name and rules"
        submit="Save"
        action={(send, form, version) =>
          send(UpdateLeagueDocument, {
            leagueId,
            version,
            firstLane: form.number('firstLane'),
            name: form.text('name'),
            rules: rulesIn(form),
            isPublic: form.text('isPublic') !== '',
          })
        }
      >
        <TextField label="Name of the league" name="name" defaultValue={league.name} />
        <PublicField isPublic={league.isPublic} />
        <FirstLaneField lane={firstLane} />
        <RulesFields rules={league.rules} />
        <p class="quiet">Points apply to every week. A night already bowled keeps its handicaps.</p>
      </GuardedButton>
      {isStaff && league.schedule.every(({ status }) => status === 'SCHEDULED') && (
        <FormButton
          label="Delete"
          title="Delete the league?"
          submit="Yes, delete it"
          isDangerous
          action={(send) => send(DeleteLeagueDocument, { leagueId }).then(() => goTo('leagues'))}
        >
          <p>Its teams and schedule go, and its players stay. This cannot be undone.</p>
        </FormButton>
      )}
    </>
  );
}
