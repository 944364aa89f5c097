import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AssignLanesDocument } from '../../../schema/documents';
import { MAX_LANE } from '../../game/checks';
import { mistake, type Send } from '../shared/connection/action';
import { useCaller } from '../shared/connection/hooks';
import { FormDialog } from '../shared/ui/actions';
import { CheckField, type Filled, NumberField, TextField, upTo } from '../shared/ui/fields';
import { lanelessIn, linesDueIn, type StageProps } from './props';
import { SquadField } from './squad-field';

/** Cards to a lane that the form suggests. */
const USUAL_CARDS = 4;

export function LanesDialog({
  tournament,
  stage,
  entries,
  onClose,
}: StageProps & { onClose: () => void }): JSX.Element {
  const { pairs, kind } = stage;
  const laneCount = useCaller()?.laneCount ?? MAX_LANE;
  const [squad, setSquad] = useState(() => new Set(lanelessIn(stage).map(({ id }) => id)));
  const [isSquad, setIsSquad] = useState(squad.size > 0);
  const due = new Set(linesDueIn(stage).map(({ entry }) => entry.id));
  const choices = entries.filter(({ id }) => due.has(id));

  const assign = (send: Send, form: Filled): unknown => {
    const entryIds = isSquad ? choices.map(({ id }) => id).filter((id) => squad.has(id)) : null;
    if (entryIds?.length === 0) throw mistake('Choose who is in the squad.');
    return send(AssignLanesDocument, {
      tournamentId: tournament.id,
      stage: stage.number,
      firstLane: form.number('firstLane') ?? 1,
      lastLane: form.number('lastLane') ?? 2,
      skipLanes: lanesIn(form.text('skip')),
      movePairs: form.number('movePairs') ?? 1,
      entryIds,
    });
  };
  const [first, last] =
    pairs.length > 0
      ? [Math.min(...pairs), Math.max(...pairs) + 1]
      : [
          1,
          2 * Math.min(pairsSuggested({ tournament, stage, entries }), Math.floor(laneCount / 2)),
        ];
  // A squad is offered the next pair, or with none left the same lanes.
  const isBeyond = isSquad && pairs.length > 0 && last + 2 <= laneCount;
  const skipped =
    pairs.length > 0
      ? upTo(last).filter((lane) => lane > first && lane % 2 === 1 && !pairs.includes(lane))
      : [];
  return (
    <FormDialog
      title={`Lanes for ${stage.name}`}
      submit="Assign them"
      action={assign}
      onClose={onClose}
    >
      <div class="fields">
        <NumberField
          label="First lane (odd)"
          name="firstLane"
          min={1}
          max={MAX_LANE}
          step={2}
          defaultValue={isBeyond ? last + 1 : first}
          required
        />
        <NumberField
          label="Last lane (even)"
          name="lastLane"
          min={2}
          max={MAX_LANE}
          step={2}
          defaultValue={isBeyond ? last + 2 : last}
          required
        />
        <TextField
          label="Pairs to leave out"
          name="skip"
          placeholder="7, 11-14"
          defaultValue={isBeyond ? '' : skipped.join(', ')}
        />
        {kind === 'BLOCK' && (
          <NumberField
            label="Pairs to move after a game"
            name="movePairs"
            min={0}
            defaultValue={1}
            required
          />
        )}
      </div>
      {choices.length > 0 && (
        <CheckField checked={isSquad} onChange={(event) => setIsSquad(event.currentTarget.checked)}>
          Only for a squad, or a late entry
        </CheckField>
      )}
      {isSquad && <SquadField choices={choices} squad={squad} onChange={setSquad} />}
      <p class="quiet">
        {isSquad
          ? 'A squad that shares lanes with an earlier one bowls after it.'
          : 'This draws every game that has not been started.'}
      </p>
    </FormDialog>
  );
}

function pairsSuggested({ tournament, stage, entries }: StageProps): number {
  const size = Math.min(stage.entrants ?? Infinity, entries.length);
  if (stage.kind !== 'BLOCK')
    return stage.kind === 'STEPLADDER' ? 1 : Math.max(Math.floor(size / 2), 1);
  const perLane = stage.isBaker
    ? 1
    : Math.max(Math.floor(USUAL_CARDS / tournament.rules.teamSize), 1);
  return Math.max(Math.ceil(size / perLane / 2), 1);
}

/** From such as `7, 11-14`. */
function lanesIn(typed: string): number[] {
  const parts = typed
    .normalize('NFKC')
    .replace(/\s*[-–]\s*/g, '-')
    .split(/[\s,;&]+/)
    .filter(Boolean);
  return parts.flatMap((part) => {
    const [, from, to = from] = /^(\d{1,3})(?:-(\d{1,3}))?$/.exec(part) ?? [];
    if (!from || Number(to) < Number(from))
      throw mistake(`“${part}” is not a lane, or a range such as 11-14.`);
    return upTo(Number(to)).slice(Number(from) - 1);
  });
}
