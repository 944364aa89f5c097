import type { ComponentChildren, JSX } from 'preact';
import { modelOf, type Sheet } from '../../client/model';
import { MAX_BOWLERS } from '../../game/checks';
import type { Bowler, Game } from '../../game/game';
import { turnOf } from '../../game/turn';
import { isOpenPlay } from '../bowling/games';
import { StopButton } from '../bowling/move';
import { outbox } from '../connection/outbox';
import { DialogButton } from '../ui/dialog';
import { describeGame } from '../ui/words';
import { BowlerCard, type CardExtras } from './bowler-card';
import { Deck } from './deck';
import { AddBowlerDialog, EditBowlerDialog } from './edit-bowler';
import type { SensedFragment } from './operations.generated';
import { RotationButton } from './rotation';

/** All that it takes to score one game. `children` show once it is over. Give it the game's id as its key. */
export function GamePanel({
  sheet,
  isPractice = false,
  lane,
  children,
}: {
  sheet: Sheet;
  lane?: SensedFragment;
  isPractice?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  const entries = outbox.aheadOf(sheet);
  const game = modelOf(sheet, entries);
  const turn = turnOf(game);
  const otherwise = describeGame({ status: game.isStopped ? 'STOPPED' : 'COMPLETE' });
  return (
    <>
      <Deck
        turn={turn}
        gameId={sheet.id}
        otherwise={otherwise}
        sheets={[sheet]}
        isPractice={isPractice}
        undoSheet={sheet}
        lanes={lane && [lane]}
      />
      {!turn && entries.length === 0 && children}
      <Scorecards sheet={sheet} game={game} upIds={[turn?.bowler.id]} />
      {sheet.turn && (
        <div class="row even">
          {isOpenPlay(sheet) && (
            <DialogButton label="Add a bowler" disabled={sheet.bowlers.length >= MAX_BOWLERS}>
              <AddBowlerDialog sheet={sheet} />
            </DialogButton>
          )}
          <StopButton game={sheet} />
        </div>
      )}
    </>
  );
}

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
  return (
    <>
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

/** The line-up of a match or a tournament is changed on its own page. */
function EditButton({ sheet, bowler }: { sheet: Sheet; bowler: Bowler }): JSX.Element {
  return (
    <>
      <RotationButton gameId={sheet.id} bowler={bowler} />
      {isOpenPlay(sheet) && (
        <DialogButton label="Edit" name={`Edit ${bowler.name}`}>
          <EditBowlerDialog sheet={sheet} bowler={bowler} />
        </DialogButton>
      )}
    </>
  );
}
