import type { LiveSheetFragment, SheetFragment } from '../../client/operations.generated';
import { nameKeyOf } from '../../game/names';
import { sum } from '../../game/totals';
import { useRead } from '../connection/hooks';
import type { PartyFragment } from '../connection/operations.generated';
import { isOpenPlay } from './games';
import type { Match } from './match';
import { GetTotalsDocument, type GetTotalsQuery } from './operations.generated';

export interface Series {
  readonly gameNumber: number;
  /** For each bowler of this game in order, their total with handicap in the earlier ones. */
  readonly earlier: readonly number[];
  /** In open play: those games, oldest first, each with the card of each of this game's bowlers, and the other cards. */
  readonly games?: readonly {
    readonly id: string;
    readonly cards: readonly (Card | undefined)[];
    readonly others: readonly Card[];
  }[];
}

type Totals = NonNullable<GetTotalsQuery['game']>;
type Card = Totals['bowlers'][number];

/** Of the games of a lane's party. One that nobody finished is no part of it. */
export function useSeries(
  game: LiveSheetFragment | null | undefined,
  party: PartyFragment | undefined,
): Series | undefined {
  const ids = party?.gameIds.slice(0, party.gameIds.indexOf(game?.id ?? '') + 1) ?? [];
  const hasSeries = game && isOpenPlay(game) && ids.length > (party?.visit ? 0 : 1);
  const names = game?.bowlers.map(({ id, name, playerId }) => [id, name, playerId]).join();
  const read = useRead(
    (ask) => Promise.all((hasSeries ? ids : []).map((id) => ask(GetTotalsDocument, { id }))),
    // An earlier game may be corrected meanwhile, and is read again with each frame.
    [hasSeries, ids.join(), names, game?.turn?.frameNumber],
  );
  const [own, ...before] = read?.flatMap((each) => each.game ?? []).reverse() ?? [];
  if (!hasSeries || own?.id !== game.id) return undefined;

  // Each bowler is followed from game to game, so that a new name is linked to the old.
  const latest = game.bowlers.map(({ id }) => ({
    card: own.bowlers.find((each) => each.id === id),
    game: own,
  }));
  const games = before
    .filter(({ bowlers }) => bowlers.some(({ scorecard }) => scorecard.isComplete))
    .map((other) => {
      const cards = latest.map((seen, at) => {
        const card = seen.card && samePerson(seen.card, seen.game, other);
        if (card) latest[at] = { card, game: other };
        return card;
      });
      return { id: other.id, cards, others: other.bowlers.filter((each) => !cards.includes(each)) };
    })
    .reverse();
  const earlier = game.bowlers.map((_, at) =>
    sum(games.map(({ cards }) => cards[at]?.scoreWithHandicap ?? 0)),
  );
  return { gameNumber: games.length + 1, earlier, games };
}

/** By player, by name, or else by a name that they had before. Namesakes go by their order. */
function samePerson(bowler: Card, own: Totals, other: Totals): Card | undefined {
  const isCalled =
    (name: string) =>
    (each: Card): boolean =>
      nameKeyOf(each.name) === nameKeyOf(name) && !(each.playerId && bowler.playerId);
  const isNamesake = isCalled(bowler.name);
  const oldNames = own.pastNames.filter(
    ({ bowlerId, name }) => bowlerId === bowler.id && !own.bowlers.some(isCalled(name)),
  );
  return (
    other.bowlers.find(({ playerId }) => playerId && playerId === bowler.playerId) ??
    other.bowlers.filter(isNamesake)[
      own.bowlers.filter((each) => each === bowler || isNamesake(each)).indexOf(bowler)
    ] ??
    other.bowlers.find((each) => oldNames.some(({ name }) => isCalled(name)(each)))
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
