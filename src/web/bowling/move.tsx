import type { JSX } from 'preact';
import { MAX_LANE } from '../../game/checks';
import type { Send } from '../connection/action';
import { FormButton } from '../shell/actions';
import { type InputProps, NumberField } from '../ui/fields';
import { MoveGameDocument, MoveMatchDocument, StopGameDocument } from './operations.generated';

interface Movable {
  readonly id: string;
  readonly matchId?: string | null;
  readonly tournamentId?: string | null;
}

/** A match's game moves with its match, and a tournament's with its pair. */
export function MoveButton({ game }: { game: Movable }): JSX.Element {
  if (game.matchId) return <MoveMatchButton matchId={game.matchId} />;
  const move: Move = (send, lane) => send(MoveGameDocument, { gameId: game.id, lane });
  return <MoveTo what={game.tournamentId ? 'pair' : 'game'} move={move} />;
}

export function MoveMatchButton({ matchId }: { matchId: string }): JSX.Element {
  return <MoveTo what="match" move={(send, lane) => send(MoveMatchDocument, { matchId, lane })} />;
}

type Move = (send: Send, lane: number) => unknown;

export function MoveTo({ what, move }: { what: string; move: Move }): JSX.Element {
  const isPair = what === 'match';
  return (
    <FormButton
      label={`Move the ${what}`}
      submit="Move"
      action={(send, form) => move(send, form.number('lane') ?? 0)}
    >
      <LaneField
        label={isPair ? 'To the pair whose odd lane is' : 'To lane'}
        step={isPair ? 2 : 1}
      />
    </FormButton>
  );
}

export function LaneField(props: InputProps): JSX.Element {
  return <NumberField name="lane" min={1} max={MAX_LANE} required {...props} />;
}

export function FirstLaneField({ lane }: { lane: number }): JSX.Element {
  return <LaneField label="First lane (odd)" name="firstLane" step={2} defaultValue={lane} />;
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
