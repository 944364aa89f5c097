import type { JSX } from 'preact';
import type { LaneState } from '../../connection/all-lanes';
import { FormButton } from '../../shell/actions';
import { useClose } from '../../ui/dialog';
import { type Filled, NumberField, TextField } from '../../ui/fields';
import {
  ClearLaneDocument,
  SetAllowanceDocument,
  SetOutOfOrderDocument,
} from './operations.generated';

type Visit = NonNullable<LaneState['visit']>;

function startOf({ openedAt }: Visit): string {
  return new Date(openedAt).toLocaleTimeString(undefined, { timeStyle: 'short' });
}

export function partyOf(visit: Visit): string {
  return `${visit.label ?? 'A party'}, here since ${startOf(visit)}`;
}

/** Give it the visit's id for a key, so that its question goes when another party comes. */
export function ClearButton({ lane, visit }: { lane: number; visit?: Visit | null }): JSX.Element {
  const close = useClose();
  return (
    <FormButton
      label="Clear the lane"
      title={`Clear lane ${lane}?`}
      submit="Yes, clear it"
      isDangerous
      action={(send) => send(ClearLaneDocument, { lane }).then(close)}
    >
      {visit && (
        <p dir="auto">
          <b>{partyOf(visit)}</b>
        </p>
      )}
      <p>The display goes blank, and the guests' link stops working. This cannot be undone.</p>
    </FormButton>
  );
}

export function ServiceButton({ number: lane, outOfOrder }: LaneState): JSX.Element {
  return outOfOrder === null ? (
    <FormButton
      label="Out of order"
      title={`Set lane ${lane} out of order?`}
      submit="Set it out of order"
      isDangerous
      action={(send, form) => send(SetOutOfOrderDocument, { lane, reason: form.text('reason') })}
    >
      <p class="refusal">This does not make the machine safe. Lock it out.</p>
      <p>
        No party or game can come to the lane. One that is there can move off, or finish by hand.
      </p>
      <TextField label="Reason, for the display" name="reason" required maxLength={200} />
    </FormButton>
  ) : (
    <FormButton
      label="Back in service"
      title={`Put lane ${lane} back in service?`}
      submit="Put it back in service"
      action={(send) => send(SetOutOfOrderDocument, { lane })}
    >
      <p class="refusal">The machine may start at once. Make sure that nobody is in it.</p>
    </FormButton>
  );
}

export function AllowanceButton({ lane, visit }: { lane: number; visit: Visit }): JSX.Element {
  return (
    <FormButton
      label="Time and games"
      title={`Time and games on lane ${lane}`}
      submit="Save"
      action={(send, form) => send(SetAllowanceDocument, { lane, ...allowanceIn(form) })}
    >
      <AllowanceFields visit={visit} />
      <p class="quiet">
        These are totals for the whole visit, which began at {startOf(visit)}. Blank is no limit.
      </p>
    </FormButton>
  );
}

export function AllowanceFields({ visit }: { visit?: Visit }): JSX.Element {
  return (
    <div class="fields">
      <NumberField
        label="Minutes (optional)"
        name="minutes"
        min={1}
        max={1440}
        defaultValue={visit?.minutes ?? ''}
      />
      <NumberField
        label="Games (optional)"
        name="games"
        min={1}
        max={100}
        defaultValue={visit?.games ?? ''}
      />
    </div>
  );
}

export function allowanceIn(form: Filled): { minutes: number | null; games: number | null } {
  return { minutes: form.number('minutes'), games: form.number('games') };
}
