import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  DeleteTournamentDocument,
  type StageInput,
  UpdateTournamentDocument,
} from '../../../schema/documents';
import { PublicField } from '../shared/bowling/rules-fields';
import type { Send } from '../shared/connection/action';
import type { Tournament } from '../shared/tournament/board';
import {
  RulesFields,
  rulesIn,
  StagesFields,
  stagesToSend,
} from '../shared/tournament/format-fields';
import { FormButton, FormDialog } from '../shared/ui/actions';
import { DialogButton } from '../shared/ui/dialog';
import { type Filled, TextField } from '../shared/ui/fields';
import { goTo } from '../shared/ui/page';

export function Settings({ tournament }: { tournament: Tournament }): JSX.Element {
  const remove = async (send: Send): Promise<void> => {
    await send(DeleteTournamentDocument, { tournamentId: tournament.id });
    goTo('tournaments');
  };
  return (
    <>
      <DialogButton label="Edit the format">
        {(close) => <SettingsDialog tournament={tournament} onClose={close} />}
      </DialogButton>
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
    </>
  );
}

function SettingsDialog({
  tournament,
  onClose,
}: {
  tournament: Tournament;
  onClose: () => void;
}): JSX.Element {
  // Until they are edited, the stages follow what others do, and are not sent.
  const [edited, setEdited] = useState<readonly StageInput[]>();
  const begun = tournament.stages.filter(({ status }) => status !== 'SCHEDULED').length;
  const hasTeams = tournament.rules.teamSize > 1;
  const save = (send: Send, form: Filled): unknown =>
    send(UpdateTournamentDocument, {
      tournamentId: tournament.id,
      name: form.text('name'),
      isPublic: form.text('isPublic') !== '',
      rules: begun > 0 ? null : rulesIn(form),
      stages: edited && stagesToSend(edited, hasTeams),
    });
  return (
    <FormDialog title="Name and format" submit="Save" action={save} onClose={onClose}>
      <TextField
        label="Name of the tournament"
        name="name"
        required
        maxLength={60}
        defaultValue={tournament.name}
      />
      <PublicField isPublic={tournament.isPublic} />
      {begun === 0 && <RulesFields rules={tournament.rules} />}
      <StagesFields
        stages={edited ?? tournament.stages}
        onChange={setEdited}
        hasTeams={hasTeams}
        begun={begun}
      />
    </FormDialog>
  );
}
