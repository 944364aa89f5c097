import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_LANE } from '../../../game/checks';
import { badInput } from '../../../refusal/checks';
import { FirstLaneField, LaneField } from '../../bowling/move';
import type { Send } from '../../connection/action';
import { useCentre } from '../../connection/hooks';
import { Form } from '../../shell/actions';
import { Dialog, useClose } from '../../ui/dialog';
import {
  CheckField,
  type Filled,
  NumberField,
  SelectField,
  TextField,
  upTo,
} from '../../ui/fields';
import { AssignLanesDocument } from './operations.generated';
import { lanelessIn, linesDueIn, type StageProps } from './props';
import { SquadField } from './squad-field';

/** Cards to a lane that the form suggests. */
const USUAL_CARDS = 4;

/** Whose lanes the form is for: a squad's number, or one of these. */
const [EVERYONE, NEW_SQUAD] = [0, -1];

export function LanesDialog(props: StageProps): JSX.Element {
  const { squads, leaderboard } = props.stage;
  const [target, setTarget] = useState(
    lanelessIn(props.stage).length > 0 ? NEW_SQUAD : squads.length > 1 ? 1 : EVERYONE,
  );
  const choices = [
    ...(squads.length > 1 ? squads : []).map(({ number }) => [number, `Squad ${number}`] as const),
    [EVERYONE, squads.length > 1 ? 'Everyone, as one squad' : 'Everyone'] as const,
    [NEW_SQUAD, 'A new squad, or a late entry'] as const,
  ];
  return (
    <Dialog title={`Lanes for ${props.stage.name}`}>
      {leaderboard.length > 0 && (
        <SelectField label="For" value={target} onChoose={setTarget} choices={choices} />
      )}
      <LanesForm key={target} {...props} target={target} />
    </Dialog>
  );
}

/** It opens with what is stored, and sends nothing unless something is to change. */
function LanesForm({ target, ...props }: StageProps & { target: number }): JSX.Element {
  const { tournament, stage, entries } = props;
  const laneCount = useCentre()?.laneCount ?? MAX_LANE;
  const stored =
    target === EVERYONE && stage.squads.length === 1 ? stage.squads[0] : stage.squads[target - 1];
  const [opened] = useState(() =>
    (target === NEW_SQUAD
      ? lanelessIn(stage)
      : stage.leaderboard.flatMap(({ squad, entry }) => (squad === target ? entry : []))
    ).map(({ id }) => id),
  );
  const [squad, setSquad] = useState(new Set(opened));
  const due = new Set(linesDueIn(stage).map(({ entry }) => entry.id));
  const choices = entries.filter(({ id }) => due.has(id) || opened.includes(id));
  const shown = lanesToShow(props, stored?.pairs ?? stage.pairs, target === NEW_SQUAD, laneCount);

  const assign = (send: Send, form: Filled): unknown => {
    const entryIds =
      target === EVERYONE ? null : choices.map(({ id }) => id).filter((id) => squad.has(id));
    if (entryIds?.length === 0) throw badInput('Choose who is in the squad.');
    const lanes = {
      firstLane: form.number('firstLane') ?? 1,
      lastLane: form.number('lastLane') ?? 2,
      skipLanes: lanesIn(form.text('skip')),
    };
    const movePairs = form.number('movePairs') ?? stored?.movePairs ?? 1;
    const isSame =
      movePairs === stored?.movePairs &&
      JSON.stringify(lanes) === JSON.stringify(shown) &&
      (entryIds
        ? squad.size === opened.length && opened.every((id) => squad.has(id))
        : lanelessIn(stage).length === 0);
    if (isSame && !form.text('again')) return undefined;
    return send(AssignLanesDocument, {
      tournamentId: tournament.id,
      stage: stage.number,
      ...lanes,
      movePairs,
      entryIds,
    });
  };
  return (
    <Form submit="Assign them" action={assign} onDone={useClose()}>
      <div class="fields">
        <FirstLaneField lane={shown.firstLane} />
        <LaneField
          label="Last lane (even)"
          name="lastLane"
          min={2}
          step={2}
          defaultValue={shown.lastLane}
        />
        <TextField
          label="Pairs to leave out"
          name="skip"
          placeholder="7, 11-14"
          defaultValue={shown.skipLanes.join(', ')}
        />
        {stage.kind === 'BLOCK' && (
          <NumberField
            label="Pairs to move after a game"
            name="movePairs"
            min={0}
            defaultValue={stored?.movePairs ?? 1}
            required
          />
        )}
      </div>
      {target !== EVERYONE && <SquadField choices={choices} squad={squad} onChange={setSquad} />}
      {stored && stage.kind === 'BLOCK' && (
        <CheckField name="again">Draw again on these lanes, closing any gaps</CheckField>
      )}
      <p class="quiet">
        {target === EVERYONE
          ? `${stage.squads.length > 1 ? 'This merges the squads, and' : 'A change'} draws every game that has not been started.`
          : 'A squad that shares lanes with an earlier one bowls after it.'}
      </p>
    </Form>
  );
}

/** A new squad is offered the next pair, or with none left the same lanes. */
function lanesToShow(
  props: StageProps,
  pairs: readonly number[],
  isNewSquad: boolean,
  laneCount: number,
): { firstLane: number; lastLane: number; skipLanes: number[] } {
  if (pairs.length === 0)
    return {
      firstLane: 1,
      lastLane: 2 * Math.min(pairsSuggested(props), Math.floor(laneCount / 2)),
      skipLanes: [],
    };
  const [firstLane, lastLane] = [Math.min(...pairs), Math.max(...pairs) + 1];
  if (isNewSquad && lastLane + 2 <= laneCount)
    return { firstLane: lastLane + 1, lastLane: lastLane + 2, skipLanes: [] };
  const skipLanes = upTo(lastLane).filter(
    (lane) => lane > firstLane && lane % 2 === 1 && !pairs.includes(lane),
  );
  return { firstLane, lastLane, skipLanes };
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
      throw badInput(`“${part}” is not a lane, or a range such as 11-14.`);
    return upTo(Number(to)).slice(Number(from) - 1);
  });
}
