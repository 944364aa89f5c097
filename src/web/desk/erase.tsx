import type { JSX } from 'preact';
import { EraseBowlerDocument, ErasePlayerDocument } from '../../../schema/documents';
import { listGames, peopleOn } from '../shared/bowling/games';
import type { Player } from '../shared/bowling/player-search';
import type { Send } from '../shared/connection/action';
import { useRead } from '../shared/connection/hooks';
import { FormDialog } from '../shared/ui/actions';
import { DialogButton } from '../shared/ui/dialog';
import { CheckField, type Filled } from '../shared/ui/fields';
import { dateOf } from '../shared/words';

export function EraseButton(player: Player): JSX.Element {
  return (
    <DialogButton label="Erase" name={`Erase ${player.name}`} class="danger">
      {(close) => <EraseDialog player={player} onClose={close} />}
    </DialogButton>
  );
}

function EraseDialog({
  player: { id: playerId, name },
  onClose,
}: {
  player: Player;
  onClose: () => void;
}): JSX.Element {
  const typed = useRead(
    async (ask) =>
      (await listGames(ask, { bowlerName: name })).flatMap((game) =>
        game.bowlers
          .flatMap((bowler) =>
            peopleOn(bowler).map((person) => ({ ...person, score: bowler.score })),
          )
          .filter(
            (each) =>
              !each.playerId &&
              each.name.localeCompare(name, undefined, { sensitivity: 'accent' }) === 0,
          )
          .map(({ id, score }) => ({ id, score, game })),
      ),
    [name],
  );
  // The player goes last, so that after a failure their name is still there to search by.
  const erase = async (send: Send, form: Filled): Promise<void> => {
    for (const { id, game } of typed ?? [])
      if (form.text(id)) await send(EraseBowlerDocument, { gameId: game.id, bowlerId: id });
    await send(ErasePlayerDocument, { playerId });
  };
  return (
    <FormDialog
      title={`Erase ${name}?`}
      submit="Yes, erase them"
      isDangerous
      disabled={typed === undefined}
      action={erase}
      onClose={onClose}
    >
      <p>
        Their name goes from every game, league and tournament, their passes stop working, and their
        scores stay. This cannot be undone. Backups keep the name.
      </p>
      {!!typed?.length && (
        <p>
          In these games the name was only typed, so it may be a namesake's. Choose any to erase
          too.
        </p>
      )}
      {typed?.map(({ id, score, game }) => (
        <CheckField key={id} name={id}>
          {dateOf(game.createdAt)} · {game.laneNumber && `Lane ${game.laneNumber} · `}Scored {score}
          {game.bowlers.length > 1 && (
            <>
              {' '}
              with <bdi>{game.bowlers.find((each) => each.id !== id)?.name}</bdi>
            </>
          )}
        </CheckField>
      ))}
    </FormDialog>
  );
}
