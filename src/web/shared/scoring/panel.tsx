import type { ComponentChildren, JSX } from 'preact';
import { UndoDocument } from '../../../../schema/documents';
import { MAX_BOWLERS } from '../../../game/checks';
import type { Bowler, Game } from '../../../game/game';
import { type Turn, turnOf } from '../../../game/turn';
import { StopButton } from '../bowling/move';
import { ActionButton } from '../ui/actions';
import { DialogButton } from '../ui/dialog';
import { Fitted } from '../ui/fitted';
import { describeGame, describeTurn } from '../words';
import { BallPad } from './ball-pad';
import { BowlerCard, type CardExtras } from './bowler-card';
import { AddBowlerDialog, EditBowlerDialog } from './edit-bowler';
import { modelOf, type Sheet } from './model';
import { addBall } from './outbox';
import { OutboxNotice, useOutbox } from './outbox-notice';

/** All that it takes to score one game. `children` show once it is over. Give it the game's id as its key. */
export function GamePanel({
  sheet,
  children,
}: {
  sheet: Sheet;
  children?: ComponentChildren;
}): JSX.Element {
  const { balls, isEmpty } = useOutbox();
  const game = modelOf(sheet, balls);
  const turn = turnOf(game);
  return (
    <>
      <TurnPad
        gameId={sheet.id}
        turn={turn}
        otherwise={describeGame({ status: game.isStopped ? 'STOPPED' : 'COMPLETE' })}
      />
      {!turn && isEmpty && children}
      <Scorecards sheet={sheet} game={game} upIds={[turn?.bowler.id]} />
      {sheet.turn && (
        <div class="row even">
          {!sheet.matchId && (
            <DialogButton label="Add a bowler" disabled={sheet.bowlers.length >= MAX_BOWLERS}>
              {(close) => <AddBowlerDialog sheet={sheet} onClose={close} />}
            </DialogButton>
          )}
          <StopButton game={sheet} />
        </div>
      )}
    </>
  );
}

export function TurnPad({
  gameId,
  turn,
  otherwise,
}: {
  gameId: string;
  turn: Turn | null;
  otherwise: string;
}): JSX.Element {
  const { isStuck } = useOutbox();
  return (
    <>
      <div class="turn" aria-live="polite">
        <h2>
          <Fitted text={turn?.bowler.name ?? otherwise} />
        </h2>
        {turn && <span>{describeTurn(turn)}</span>}
      </div>
      {isStuck && <OutboxNotice />}
      {turn && (
        <BallPad
          deck={turn}
          disabled={isStuck}
          ballId={`${turn.bowler.id} ${describeTurn(turn)}`}
          onBall={(ball) => addBall(gameId, turn, ball)}
        />
      )}
      {!isStuck && <OutboxNotice />}
    </>
  );
}

/** A game's cards, under an Undo that says what it will take back. */
export function Scorecards({
  sheet,
  game,
  upIds,
  extrasOf = (bowler) => ({ edit: <EditButton sheet={sheet} bowler={bowler} /> }),
}: {
  sheet: Sheet;
  game: Game;
  upIds: readonly (string | undefined)[];
  extrasOf?: (bowler: Bowler) => CardExtras;
}): JSX.Element {
  const { isEmpty } = useOutbox();
  const { nextUndo } = sheet;
  return (
    <>
      <div class="row">
        <p class="grow latest quiet">{nextUndo?.summary ?? 'There is nothing to undo.'}</p>
        {/* The version stops two phones from both undoing what they see. */}
        <ActionButton
          name={nextUndo ? `Undo: ${nextUndo.summary}` : undefined}
          disabled={!nextUndo || !isEmpty}
          action={(send) => send(UndoDocument, { gameId: sheet.id, version: sheet.version })}
        >
          Undo
        </ActionButton>
      </div>
      {game.bowlers.map((bowler) => (
        <BowlerCard
          key={bowler.id}
          sheet={sheet}
          bowler={bowler}
          isUp={upIds.includes(bowler.id)}
          isCorrectable
          {...extrasOf(bowler)}
        />
      ))}
    </>
  );
}

/** A match's line-up is changed on the match's own page. */
function EditButton({ sheet, bowler }: { sheet: Sheet; bowler: Bowler }): JSX.Element | null {
  return sheet.matchId ? null : (
    <DialogButton label="Edit" name={`Edit ${bowler.name}`}>
      {(close) => <EditBowlerDialog sheet={sheet} bowler={bowler} onClose={close} />}
    </DialogButton>
  );
}
