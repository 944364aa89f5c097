import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  AddBowlerDocument,
  type BallInput,
  type BowlerStatus,
  CorrectFrameDocument,
  RemoveBowlerDocument,
  StopGameDocument,
  UpdateBowlerDocument,
} from '../../../schema/documents';
import { Dialog } from '../shared/ui/dialog';
import { Marks } from '../shared/ui/marks';
import type { Bowler, Game } from '../shared/sheet';
import { submitting } from '../shared/ui/submitting';
import { type Actions, useActions } from './actions';
import { BallPad } from './ball-pad';
import { BLANK_ENTRY, BowlerFields, toBowlerInput } from './bowler-fields';
import { ActionButton, RefusalNotice } from './controls';
import { draftOf } from './deck';
import { NewGameForm } from './new-game';

export interface GameDialogProps {
  game: Game;
  onClose: () => void;
}

/** Closes the dialog once the change is made. After a refusal it stays, with what was typed. */
function useSendAndClose(onClose: () => void): Actions['send'] {
  const { send } = useActions();
  return async (document, variables) => {
    const isMade = await send(document, variables);
    if (isMade) onClose();
    return isMade;
  };
}

export function CorrectFrameDialog(
  props: GameDialogProps & { bowler: Bowler; number: number },
): JSX.Element {
  const { game, bowler, number, onClose } = props;
  const current = game.bowlers.find(({ id }) => id === bowler.id)?.scorecard.frames[number - 1];
  const send = useSendAndClose(onClose);
  const [balls, setBalls] = useState<BallInput[]>([]);
  const { marks, deck } = draftOf(number, balls);
  const save = (): Promise<boolean> =>
    send(CorrectFrameDocument, {
      gameId: game.id,
      bowlerId: bowler.id,
      frame: number,
      balls,
      version: game.version,
    });

  return (
    <Dialog title={`Correct frame ${number} for ${bowler.name}`} onClose={onClose}>
      <div class="draft" aria-live="polite">
        <span class="quiet">Was</span> <Marks balls={current?.balls ?? []} />
        <span class="quiet">Now</span> <Marks balls={marks} />
      </div>
      {deck && (
        <BallPad
          deck={deck}
          ballId={String(balls.length)}
          onBall={(ball) => setBalls([...balls, ball])}
        />
      )}
      <RefusalNotice />
      <div class="row">
        <button type="button" disabled={balls.length === 0} onClick={() => setBalls([])}>
          Start again
        </button>
        <ActionButton class={balls.length === 0 ? 'danger' : 'primary'} onClick={save}>
          {balls.length === 0 ? 'Empty the frame' : 'Save'}
        </ActionButton>
      </div>
    </Dialog>
  );
}

export function AddBowlerDialog({ game, onClose }: GameDialogProps): JSX.Element {
  const send = useSendAndClose(onClose);
  const [entry, setEntry] = useState(BLANK_ENTRY);
  const add = (): Promise<boolean> =>
    send(AddBowlerDocument, { gameId: game.id, bowler: toBowlerInput(entry) });
  return (
    <Dialog title="Add a bowler" onClose={onClose}>
      <form onSubmit={submitting(add)}>
        <BowlerFields label="Name" entry={entry} onChange={setEntry} />
        <RefusalNotice />
        <ActionButton class="primary">Add</ActionButton>
      </form>
    </Dialog>
  );
}

const STATUS_ACTIONS: [BowlerStatus, string][] = [
  ['ACTIVE', 'Bring back'],
  ['SKIPPED', 'Skip'],
  ['WITHDRAWN', 'Withdraw'],
];

export function EditBowlerDialog({
  game,
  bowler,
  onClose,
}: GameDialogProps & { bowler: Bowler }): JSX.Element {
  const send = useSendAndClose(onClose);
  const [entry, setEntry] = useState({ name: bowler.name, handicap: String(bowler.handicap) });
  const ids = { gameId: game.id, bowlerId: bowler.id };
  const save = (): unknown => {
    const typed = toBowlerInput(entry);
    const name = typed.name === bowler.name ? null : typed.name;
    const handicap = typed.handicap === bowler.handicap ? null : typed.handicap;
    if (name === null && handicap === null) return onClose();
    return send(UpdateBowlerDocument, { ...ids, name, handicap });
  };

  return (
    <Dialog title={bowler.name} onClose={onClose}>
      <form onSubmit={submitting(save)}>
        <BowlerFields label="Name" entry={entry} onChange={setEntry} />
        <RefusalNotice />
        <ActionButton class="primary">Save</ActionButton>
      </form>
      <p class="quiet">
        Skip passes them over for now. Withdraw keeps their score, and Remove does not. Undo takes
        any of these back.
      </p>
      <div class="row">
        {STATUS_ACTIONS.filter(([status]) => status !== bowler.status).map(([status, words]) => (
          <ActionButton key={status} onClick={() => send(UpdateBowlerDocument, { ...ids, status })}>
            {words}
          </ActionButton>
        ))}
        <ActionButton class="danger" onClick={() => send(RemoveBowlerDocument, ids)}>
          Remove
        </ActionButton>
      </div>
    </Dialog>
  );
}

export function StopGameDialog({ game, onClose }: GameDialogProps): JSX.Element {
  const send = useSendAndClose(onClose);
  return (
    <Dialog title="Stop the game?" onClose={onClose}>
      <p>The scores are kept, and the lane is free for a new game.</p>
      <RefusalNotice />
      <ActionButton class="danger" onClick={() => send(StopGameDocument, { gameId: game.id })}>
        Yes, stop it
      </ActionButton>
    </Dialog>
  );
}

export function NewGameDialog({ lane, onClose }: GameDialogProps & { lane: number }): JSX.Element {
  return (
    <Dialog title="New game" onClose={onClose}>
      <NewGameForm lane={lane} />
    </Dialog>
  );
}
