import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RollBallDocument, UndoDocument } from '../../../schema/documents';
import type { LanePicture } from '../shared/connection/follow-lane';
import { describeEnd, describeTurn } from '../shared/sheet';
import { useActions } from './actions';
import { BallPad } from './ball-pad';
import { BowlerCard } from './bowler-card';
import { MAX_BOWLERS } from './bowler-fields';
import { ActionButton, RefusalNotice } from './controls';
import { deckOfTurn } from './deck';
import {
  AddBowlerDialog,
  CorrectFrameDialog,
  EditBowlerDialog,
  type GameDialogProps,
  NewGameDialog,
  StopGameDialog,
} from './dialogs';
import { NextGame } from './next-game';

/** Called on each render, so that an open dialog sees what other phones do. */
type DrawDialog = (props: GameDialogProps) => JSX.Element;

/** Give it the game's id as its key, so that no dialog outlives its game. */
export function GamePanel({ lane, game, news }: LanePicture & { lane: number }): JSX.Element {
  const { send, dismiss } = useActions();
  const [dialog, setDialog] = useState<{ draw: DrawDialog }>();
  const show = (draw?: DrawDialog): void => {
    dismiss();
    setDialog(draw && { draw });
  };

  const { turn } = game;
  // The version stops two phones from both scoring, or both undoing, the ball that they see.
  const asSeen = { gameId: game.id, version: game.version };

  return (
    <>
      <div class="turn" aria-live="polite">
        <h2 class="clipped" dir="auto">
          {turn?.bowler.name ?? describeEnd(game)}
        </h2>
        {turn && <span>{describeTurn(turn)}</span>}
      </div>
      {turn ? (
        <BallPad
          deck={deckOfTurn(game, turn)}
          ballId={news.event.id}
          onBall={(ball) => send(RollBallDocument, { ...asSeen, ...ball })}
        />
      ) : (
        <NextGame
          lane={lane}
          game={game}
          onNewLineUp={() => show((props) => <NewGameDialog {...props} lane={lane} />)}
        />
      )}
      {!dialog && <RefusalNotice />}
      <div class="heading">
        <p class="latest quiet">{news.event.summary}</p>
        <ActionButton disabled={game.version === 1} onClick={() => send(UndoDocument, asSeen)}>
          Undo
        </ActionButton>
      </div>

      {game.bowlers.map((bowler) => (
        <BowlerCard
          key={bowler.id}
          bowler={bowler}
          isUp={bowler.id === turn?.bowler.id}
          onEdit={() => show((props) => <EditBowlerDialog {...props} bowler={bowler} />)}
          onCorrect={(frame) =>
            show((props) => <CorrectFrameDialog {...props} bowler={bowler} number={frame.number} />)
          }
        />
      ))}

      {turn && (
        <div class="row">
          <button
            type="button"
            disabled={game.bowlers.length >= MAX_BOWLERS}
            onClick={() => show((props) => <AddBowlerDialog {...props} />)}
          >
            Add a bowler
          </button>
          <button
            type="button"
            class="danger"
            onClick={() => show((props) => <StopGameDialog {...props} />)}
          >
            Stop the game
          </button>
        </div>
      )}
      {dialog?.draw({ game, onClose: () => show() })}
    </>
  );
}
