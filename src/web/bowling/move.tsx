import type { JSX } from 'preact';
import { MAX_LANE } from '../../game/checks';
import { FormButton } from '../shell/actions';
import { NumberField } from '../ui/fields';
import { MoveGameDocument, MoveMatchDocument, StopGameDocument } from './operations.generated';

interface Movable {
  readonly id: string;
  readonly matchId?: string | null;
  readonly tournamentId?: string | null;
}

/** A match's game moves with its match, and a tournament's with its pair. */
export function MoveButton({ game }: { game: Movable }): JSX.Element {
  if (game.matchId) return <MoveMatchButton matchId={game.matchId} />;
  const words = game.tournamentId ? 'Move the pair' : 'Move the game';
  return (
    <FormButton
      label={words}
      title={words}
      submit="Move"
      action={(send, form) =>
        send(MoveGameDocument, { gameId: game.id, lane: form.number('lane') ?? 0 })
      }
    >
      <NumberField label="To lane" name="lane" min={1} max={MAX_LANE} required />
    </FormButton>
  );
}

export function MoveMatchButton({ matchId }: { matchId: string }): JSX.Element {
  return (
    <FormButton
      label="Move the match"
      title="Move the match"
      submit="Move"
      action={(send, form) => send(MoveMatchDocument, { matchId, lane: form.number('lane') ?? 0 })}
    >
      <NumberField
        label="To the pair whose odd lane is"
        name="lane"
        min={1}
        max={MAX_LANE}
        step={2}
        required
      />
    </FormButton>
  );
}

export function StopButton({ game }: { game: Movable }): JSX.Element {
  return (
    <FormButton
      label="Stop the game"
      title="Stop the game?"
      submit="Yes, stop it"
      isDangerous
      action={(send) => send(StopGameDocument, { gameId: game.id })}
    >
      <p>The scores are kept, and the lane is free for a new game.</p>
    </FormButton>
  );
}
