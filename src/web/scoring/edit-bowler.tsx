import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BowlerStatus } from '../../client/inputs.generated';
import type { Sheet } from '../../client/model';
import type { Bowler } from '../../game/game';
import { NO_TAP } from '../../league/rule-words';
import { attempt } from '../../refusal/refusal';
import { withStrikeAt } from '../../scoring/no-tap';
import type { Scorecard } from '../../scoring/scorecard';
import { UpdateBowlerDocument } from '../bowling/operations.generated';
import { type Player, PlayerChoices } from '../bowling/player-search';
import type { Send } from '../connection/action';
import { useQuery } from '../connection/hooks';
import { FormDialog } from '../shell/actions';
import { CheckField, type Filled, NumberField, SelectField, TextField, upTo } from '../ui/fields';
import { inShort } from '../ui/words';
import { BLANK_ENTRY, BowlerFields, toBowlerInput } from './bowler-fields';
import { AddBowlerDocument, GetPlayerDocument, RemoveBowlerDocument } from './operations.generated';
import { blankRotation } from './rotation';

const STATUS_ACTIONS = [
  ['ACTIVE', 'Bring back'],
  ['SKIPPED', 'Skip'],
  ['WITHDRAWN', 'Withdraw'],
] as const;

export function AddBowlerDialog({ sheet }: { sheet: Sheet }): JSX.Element {
  const [entry, setEntry] = useState(BLANK_ENTRY);
  return (
    <FormDialog
      title="Add a bowler"
      submit="Add"
      action={(send) => send(AddBowlerDocument, { gameId: sheet.id, bowler: toBowlerInput(entry) })}
    >
      <BowlerFields label="Name" entry={entry} onChange={setEntry} />
      <CheckField
        onCheck={(checked) =>
          setEntry({ ...entry, rotation: checked ? blankRotation() : undefined })
        }
      >
        A Baker team
      </CheckField>
    </FormDialog>
  );
}

/** Every button saves what has been typed, too. */
export function EditBowlerDialog({ sheet, bowler }: { sheet: Sheet; bowler: Bowler }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const [player, setPlayer] = useState<Player>();
  const [isUnlinked, setUnlinked] = useState(false);
  const [strikeAt, setStrikeAt] = useState<number>();
  const isRenamed = typed !== undefined && typed.trim() !== bowler.name;
  const playerId = player?.id ?? (isUnlinked || isRenamed ? null : bowler.playerId);
  const position = sheet.bowlers.findIndex(({ id }) => id === bowler.id) + 1;
  const ids = { gameId: sheet.id, bowlerId: bowler.id };

  const save = (send: Send, form: Filled): unknown => {
    if (form.text('status') === 'REMOVED') return send(RemoveBowlerDocument, ids);
    const ifChanged = <T,>(value: T, was: T): T | null => (value === was ? null : value);
    const details = {
      name: ifChanged(typed ?? bowler.name, bowler.name),
      handicap: ifChanged(form.number('handicap') ?? 0, bowler.handicap),
      position: ifChanged(form.number('position'), position),
      strikeAt: ifChanged(form.number('strikeAt'), bowler.scorecard.strikeAt),
      playerId: ifChanged(playerId, bowler.playerId),
      unlink: bowler.playerId && !playerId ? true : null,
      status: (form.text('status') || null) as BowlerStatus | null,
    };
    return (
      Object.values(details).some((value) => value !== null) &&
      send(UpdateBowlerDocument, { ...ids, ...details })
    );
  };

  const buttons = (
    <>
      <p class="quiet">
        Skip passes them over for now. Withdraw keeps their score, and Remove does not. Undo takes
        any of these back.
      </p>
      <div class="row even">
        {STATUS_ACTIONS.filter(([status]) => status !== bowler.status).map(([status, words]) => (
          <button key={status} name="status" value={status}>
            {words}
          </button>
        ))}
        {sheet.turn && sheet.bowlers.length > 1 && (
          <button name="status" value="REMOVED" class="danger">
            Remove
          </button>
        )}
      </div>
    </>
  );
  return (
    <FormDialog title={bowler.name} submit="Save" action={save} more={buttons}>
      <TextField
        label="Name"
        value={typed ?? bowler.name}
        onText={(value) => {
          setTyped(value);
          setPlayer(undefined);
        }}
      />
      {bowler.playerId && !playerId && (
        <small class="quiet">Saving takes this game off the player's record.</small>
      )}
      {playerId ? (
        <div class="row">
          <WhoseRecord key={playerId} playerId={playerId} />
          <button type="button" onClick={() => (setPlayer(undefined), setUnlinked(true))}>
            Unlink
          </button>
        </div>
      ) : bowler.baker ? null : (
        <PlayerChoices
          typed={typed ?? bowler.name}
          onChoose={(chosen) => {
            setPlayer(chosen);
            setTyped(chosen.name);
          }}
        />
      )}
      <div class="fields">
        <NumberField
          label="Handicap"
          name="handicap"
          min={-300}
          max={300}
          defaultValue={bowler.handicap}
        />
        <SelectField
          label="Bowls as number"
          name="position"
          choices={upTo(sheet.bowlers.length)}
          chosen={position}
        />
        <SelectField
          label="No-tap"
          name="strikeAt"
          onChoose={setStrikeAt}
          choices={NO_TAP}
          chosen={bowler.scorecard.strikeAt}
        />
      </div>
      {strikeAt && <DroppedBalls key={strikeAt} scorecard={bowler.scorecard} strikeAt={strikeAt} />}
    </FormDialog>
  );
}

/** Asks before no-tap turns first balls into strikes, and so drops the balls after them. */
function DroppedBalls({
  scorecard,
  strikeAt,
}: {
  scorecard: Scorecard;
  strikeAt: number;
}): JSX.Element | null {
  const after = attempt(() => withStrikeAt(scorecard, strikeAt));
  if (after instanceof Error) return null;
  const frames = scorecard.frames
    .filter(({ balls }, index) => balls.length > (after.frames[index]?.balls.length ?? 0))
    .map(({ number }) => String(number));
  if (frames.length === 0) return null;
  return (
    <CheckField required>
      Yes, drop the second ball of {frames.length > 1 ? 'frames' : 'frame'}{' '}
      {inShort(frames, Infinity)}, which no-tap makes a strike. The score goes from{' '}
      {scorecard.score} to {after.score}.
    </CheckField>
  );
}

/** A link is not told the name of a player who is not public. */
function WhoseRecord({ playerId }: { playerId: string }): JSX.Element {
  const name = useQuery(GetPlayerDocument, { id: playerId })?.player?.name;
  return (
    <small class="grow quiet">
      ✓ Counts in{' '}
      {name ? (
        <>
          the statistics of <bdi>{name}</bdi>
        </>
      ) : (
        "this player's statistics"
      )}
    </small>
  );
}
