import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { StageInput } from '../../../client/inputs.generated';
import { rulesInWords } from '../../../league/rule-words';
import { PublicField, RulesFields, rulesIn } from '../../bowling/rules-fields';
import type { Send } from '../../connection/action';
import { useIsStaff } from '../../connection/hooks';
import { FormButton } from '../../shell/actions';
import { GuardedDialog } from '../../shell/guarded-form';
import { goTo } from '../../shell/page';
import { describeStage, type Tournament } from '../../tournament/board';
import { StagesFields, stagesToSend } from '../../tournament/stages-fields';
import { DialogButton } from '../../ui/dialog';
import { type Filled, TextField } from '../../ui/fields';
import { DeleteTournamentDocument, UpdateTournamentDocument } from './operations.generated';

export function Settings({ tournament }: { tournament: Tournament }): JSX.Element {
  const isStaff = useIsStaff();
  const remove = async (send: Send): Promise<void> => {
    await send(DeleteTournamentDocument, { tournamentId: tournament.id });
    goTo('tournaments');
  };
  return (
    <>
      <DialogButton label="Edit the format">
        <SettingsDialog tournament={tournament} />
      </DialogButton>
      {isStaff && (
        <FormButton
          label="Delete"
          title="Delete the tournament?"
          submit="Yes, delete it"
          isDangerous
          action={remove}
        >
          <p>
            Its entries, typed scores and results go. Its players stay, and so do its games, stopped
            if they are in play. This cannot be undone.
          </p>
        </FormButton>
      )}
    </>
  );
}

function SettingsDialog({ tournament }: { tournament: Tournament }): JSX.Element {
  // Until they are edited, the stages follow what others do, and are not sent.
  const [edited, setEdited] = useState<readonly StageInput[]>();
  const begun = tournament.stages.filter(({ status }) => status !== 'SCHEDULED').length;
  const hasTeams = tournament.rules.teamSize > 1;
  const save = (send: Send, form: Filled, version?: number): Promise<unknown> =>
    send(UpdateTournamentDocument, {
      version,
      tournamentId: tournament.id,
      name: form.text('name'),
      isPublic: form.text('isPublic') !== '',
      rules: begun > 0 ? null : rulesIn(form),
      stages: edited && stagesToSend(edited, hasTeams),
    });
  const subject = {
    Name: tournament.name,
    Public: tournament.isPublic,
    ...rulesInWords(tournament.rules),
    ...Object.fromEntries(
      tournament.stages.map((stage) => [
        `Stage ${stage.number}`,
        `${stage.name}, ${stage.kind.toLowerCase()}, ${describeStage(stage)}${stage.carriesPins ? ', pins carried' : ''}`,
      ]),
    ),
  };
  return (
    <GuardedDialog
      version={tournament.settingsVersion}
      subject={subject}
      title="Name and format"
      submit="Save"
      action={save}
    >
      <TextField
        label="Name of the tournament"
        name="name"
        required
        maxLength={60}
        defaultValue={tournament.name}
      />
      <PublicField isPublic={tournament.isPublic} />
      {begun === 0 && <RulesFields rules={{ ...tournament.rules, teamSize: undefined }} />}
      <StagesFields
        stages={edited ?? tournament.stages}
        onChange={setEdited}
        hasTeams={hasTeams}
        begun={begun}
      />
    </GuardedDialog>
  );
}
