import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameKeyOf } from '../../../game/names';
import { isOpenPlay, type ListedGame, listGames, peopleOn } from '../../bowling/games';
import { EraseBowlerDocument } from '../../bowling/operations.generated';
import type { Player } from '../../bowling/player-search';
import type { Send } from '../../connection/action';
import { useRead } from '../../connection/hooks';
import { ErasePlayerDocument } from '../../record/operations.generated';
import { FormDialog } from '../../shell/actions';
import { DialogButton } from '../../ui/dialog';
import { CheckField } from '../../ui/fields';
import { dateOf } from '../../ui/words';

interface EraseProps {
  name: string;
  /** Without one, only games in which the name was typed are offered. */
  playerId?: string;
}

export function EraseButton({ id, name }: Player): JSX.Element {
  return (
    <DialogButton label="Erase" name={`Erase ${name}`} class="danger">
      <EraseDialog name={name} playerId={id} />
    </DialogButton>
  );
}

/** A bowler or a thrower who has had a name, without being a player of that name. */
interface Typed {
  readonly bowlerId: string;
  readonly game: ListedGame;
  readonly words: string;
  /** Their card has gone to somebody else, whose name would go too. */
  readonly isTakenOver: boolean;
}

export function typedIn(games: readonly ListedGame[], name: string): Typed[] {
  const isIt = (each: { name: string }): boolean => nameKeyOf(each.name) === nameKeyOf(name);
  return games.flatMap((game) => {
    const ids = new Set(game.pastNames.filter(isIt).map(({ bowlerId }) => bowlerId));
    return [...ids].flatMap((bowlerId) => {
      const card = game.bowlers.find((bowler) =>
        peopleOn(bowler).some(({ id }) => id === bowlerId),
      );
      const person = card && peopleOn(card).find(({ id }) => id === bowlerId);
      const isTakenOver = !!person && !isIt(person);
      // A player's card is erased with the player, and a competition has no other kind.
      const isPlayers = isOpenPlay(game)
        ? person?.playerId && !isTakenOver
        : (person?.playerId ?? (card && !card.rotation));
      if (isPlayers) return [];
      const other = game.bowlers.find((each) => each !== card);
      const facts = [
        dateOf(game.createdAt),
        game.laneNumber && `Lane ${game.laneNumber}`,
        `${card ? `Scored ${card.score}` : 'Removed from a game'}${other ? ` with ${other.name}` : ''}`,
        isTakenOver && `Now called ${person.name}, a name that would go too`,
      ];
      return { bowlerId, game, words: facts.filter(Boolean).join(' · '), isTakenOver };
    });
  });
}

export function EraseDialog({ name, playerId }: EraseProps): JSX.Element {
  const typed = useRead(
    async (ask) => typedIn(await listGames(ask, { bowlerName: name }), name),
    [name],
  );
  const [ticks, setTicks] = useState<Record<string, boolean | undefined>>({});
  const isTicked = ({ bowlerId, isTakenOver }: Typed): boolean =>
    ticks[bowlerId] ?? (!playerId && !isTakenOver);
  // The player goes last, so that after a failure their name is still there to search by.
  const erase = async (send: Send): Promise<void> => {
    for (const { bowlerId, game } of typed?.filter(isTicked) ?? [])
      await send(EraseBowlerDocument, { gameId: game.id, bowlerId });
    if (playerId) await send(ErasePlayerDocument, { playerId });
  };
  return (
    <FormDialog
      title={`Erase ${name}?`}
      submit="Yes, erase them"
      isDangerous
      disabled={typed === undefined}
      action={erase}
    >
      <p>
        {playerId
          ? 'Their name goes from every game, league and tournament, and from any team named after them. Their passes stop working'
          : 'The name goes from these games and their history'}
        , and the scores stay. This cannot be undone. Backups keep the name.
      </p>
      {!playerId && (
        <p>
          Games that count for a player of this name stay. For those, erase the player under
          Players.
        </p>
      )}
      {!!typed?.length && (
        <>
          <p>
            In these games the name was only typed, so it may be a namesake's. Choose those to
            erase.
          </p>
          <CheckField
            checked={typed.every(isTicked)}
            onCheck={(checked) =>
              setTicks(Object.fromEntries(typed.map(({ bowlerId }) => [bowlerId, checked])))
            }
          >
            <b>All of them</b>
          </CheckField>
        </>
      )}
      {typed?.map((each) => (
        <CheckField
          key={each.bowlerId}
          checked={isTicked(each)}
          onCheck={(checked) => setTicks({ ...ticks, [each.bowlerId]: checked })}
        >
          {each.words}
        </CheckField>
      ))}
    </FormDialog>
  );
}
