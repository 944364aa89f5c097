import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CreateGameDocument, RollBallDocument, UndoDocument } from '../../../schema/documents';
import { Dialog } from '../shared/dialog';
import type { LanePicture } from '../shared/live';
import { describeEnd, describeTurn } from '../shared/sheet';
import { useActions } from './actions';
import { BallPad } from './ball-pad';
import { BowlerCard } from './bowler-card';
import { MAX_BOWLERS } from './bowler-fields';
import { ActionButton, RefusalNotice } from './controls';
import { deckOfTurn } from './deck';
import { AddBowlerDialog, CorrectFrameDialog, EditBowlerDialog, StopGameDialog } from './dialogs';
import { NewGameForm } from './new-game';

/** Give it the game's id as its key, so that no dialog outlives its game. */
export function GamePanel({ lane, game, news }: LanePicture & { lane: number }): JSX.Element {
  const { send, dismiss } = useActions();
  const [dialog, setDialog] = useState<JSX.Element | null>(null);
  const show = (next: JSX.Element | null): void => {
    dismiss();
    setDialog(next);
  };
  const inDialog = { game, onClose: () => show(null) };

  const { turn, ruleset } = game;
  // The version stops two phones from both scoring, or both undoing, the ball that they see.
  const asSeen = { gameId: game.id, version: game.version };
  const bowlers = game.bowlers.map(({ name, handicap }) => ({ name, handicap }));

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
        <div class="pad">
          <ActionButton
            class="primary"
            onClick={() => send(CreateGameDocument, { lane, ruleset, bowlers })}
          >
            Bowl again with the same line-up
          </ActionButton>
          <ActionButton
            onClick={() =>
              show(
                <Dialog title="New game" onClose={inDialog.onClose}>
                  <NewGameForm lane={lane} />
                </Dialog>,
              )
            }
          >
            New game
          </ActionButton>
        </div>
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
          onEdit={() => show(<EditBowlerDialog {...inDialog} bowler={bowler} />)}
          onCorrect={(frame) =>
            show(<CorrectFrameDialog {...inDialog} bowler={bowler} frame={frame} />)
          }
        />
      ))}

      {turn && (
        <div class="row">
          <button
            type="button"
            disabled={bowlers.length >= MAX_BOWLERS}
            onClick={() => show(<AddBowlerDialog {...inDialog} />)}
          >
            Add a bowler
          </button>
          <button
            type="button"
            class="danger"
            onClick={() => show(<StopGameDialog {...inDialog} />)}
          >
            Stop the game
          </button>
        </div>
      )}
      {dialog}
    </>
  );
}
