import type { JSX } from 'preact';
import type { Send } from '../connection/action';
import { FormButton } from '../shell/actions';
import { type Filled, TextField } from '../ui/fields';
import { RescheduleDocument } from './operations.generated';

interface PostponeProps {
  leagueId: string;
  matchId: string;
  week: number;
  date?: string | null;
  /** The teams. */
  title: string;
}

export function PostponeMatchButton({
  title,
  date,
  matchId,
  ...where
}: PostponeProps): JSX.Element {
  const save = async (send: Send, form: Filled): Promise<void> => {
    if (!date)
      await send(RescheduleDocument, { ...where, date: form.text('night'), andLater: true });
    await send(RescheduleDocument, { ...where, matchId, date: form.text('date') });
  };
  return (
    <FormButton
      label="Postpone"
      name={`Postpone ${title}`}
      title={`Postpone ${title}`}
      submit="Save"
      action={save}
    >
      {!date && (
        <>
          <p class="quiet">
            The league needs dates first. Its later weeks follow at seven days each.
          </p>
          <TextField label={`Date of week ${where.week}`} name="night" type="date" required />
        </>
      )}
      <TextField
        label="New date of the match"
        name="date"
        type="date"
        defaultValue={date ?? ''}
        required
      />
      <p class="quiet">
        It keeps its week in the standings, and takes the averages of its new day. If it was started
        and has no ball, it gives up its lanes.
      </p>
    </FormButton>
  );
}
