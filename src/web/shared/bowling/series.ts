import { GetTotalsDocument, type SheetFragment } from '../../../schema/documents';
import { sum } from '../../game/totals';
import type { Match } from '../shared/bowling/match';
import { useRead } from '../shared/connection/hooks';

export interface Series {
  readonly gameNumber: number;
  /** For each bowler of this game in order, their total with handicap in the earlier ones. */
  readonly earlier: readonly number[];
}

type Person = Pick<SheetFragment['bowlers'][number], 'id' | 'name' | 'playerId'>;

/** Of a visit's games. One that was stopped before anybody finished it is no part of the series. */
export function useSeries(
  game: SheetFragment,
  gameIds: readonly string[] | undefined,
): Series | undefined {
  const index = gameIds?.indexOf(game.id) ?? -1;
  const ids = gameIds?.slice(0, Math.max(index, 0)) ?? [];
  const read = useRead(
    async (ask) => {
      const cards = [];
      for (const id of ids) cards.push((await ask(GetTotalsDocument, { id })).game?.bowlers ?? []);
      return {
        of: ids.join(),
        games: cards.filter((bowlers) => bowlers.some(({ scorecard }) => scorecard.isComplete)),
      };
    },
    // An earlier game may be corrected meanwhile, and is read again with each frame.
    [ids.join(), game.turn?.frameNumber],
  );
  if (index === -1 || read?.of !== ids.join()) return undefined;
  const earlier = game.bowlers.map((bowler) =>
    sum(
      read.games.map(
        (bowlers) => samePerson(bowler, game.bowlers, bowlers)?.scoreWithHandicap ?? 0,
      ),
    ),
  );
  return { gameNumber: read.games.length + 1, earlier };
}

/** By player, or else by name. Namesakes go by their order. */
function samePerson<Other extends Person>(
  bowler: Person,
  own: readonly Person[],
  others: readonly Other[],
): Other | undefined {
  const isNamesake = ({ name, playerId }: Person): boolean =>
    name.toLowerCase() === bowler.name.toLowerCase() && !(playerId && bowler.playerId);
  return (
    others.find(({ playerId }) => playerId && playerId === bowler.playerId) ??
    others.filter(isNamesake)[
      own.filter((each) => each === bowler || isNamesake(each)).indexOf(bowler)
    ]
  );
}

export function seriesInMatch({ sides }: Match, game: SheetFragment): Series | undefined {
  const games = sides
    .map((side) => side.games)
    .find((each) => each.some(({ gameId }) => gameId === game.id));
  const own = games?.find(({ gameId }) => gameId === game.id);
  if (!games || !own) return undefined;
  const before = games.slice(0, own.number - 1).flatMap(({ places }) => places);
  const earlier = own.places.map(({ player, position }) =>
    sum(
      before
        .filter(
          (place) => place.player?.id === player?.id && (player || place.position === position),
        )
        .map(({ kind, result, handicap }) => (kind === 'PENDING' ? 0 : result.pins + handicap)),
    ),
  );
  return { gameNumber: own.number, earlier };
}
