import { MAX_BOWLERS } from '../../game/checks';
import type { NewBowler, NewThrower } from '../../game/event';
import type { Start } from '../../match/start';
import { badInput } from '../../refusal/checks';
import { bowlerIdOf, type EntryGame, entryGameKey, newEntryGame } from '../entry-game';
import type { Booking } from '../lanes/bookings';
import type { NextOnPair } from '../lanes/starts';
import type { Players } from '../names';
import { handicapsOf } from '../series';
import { cardsOf, stageOf, type Tournament, withStage } from '../tournament';

export interface PairStart {
  readonly pair: number;
  readonly startId: string;
  readonly starts: readonly Start[];
}

type Person = Omit<NewThrower, 'id'>;

interface Sources {
  readonly players: Players;
  readonly newId: () => string;
  /** By entry: the rotation to go on with, in place of its members. */
  readonly throwers: ReadonlyMap<string, readonly Person[]>;
}

/** The games to start or take up on these pairs, and the tournament with them. */
export function startOnPairs(
  tournament: Tournament,
  number: number,
  ready: readonly NextOnPair[],
  { players, newId, throwers }: Sources,
): { tournament: Tournament; pairs: PairStart[] } {
  const { id, rules } = tournament;
  const stage = stageOf(tournament, number);
  const games = new Map(stage.entryGames.map((game) => [entryGameKey(game), game]));

  const startOn = (lane: number, here: readonly Booking[], startId: string): Start[] => {
    const [first] = here;
    if (!first) return [];
    const stoppedId = first.score.entryGame?.onLane?.gameId;
    if (stoppedId) return [{ gameId: stoppedId, lane, change: { kind: 'GAME_RESUMED', lane } }];

    const gameId = newId();
    const bowlers: NewBowler[] = [];
    for (const booking of here) {
      const { series, score } = booking;
      const game = {
        ...(score.entryGame ??
          newEntryGame(series.entry, series.duel, score.number, cardsOf(rules, stage))),
        onLane: { gameId, lane, firstCard: bowlers.length },
      };
      games.set(entryGameKey(game), game);
      const handicaps = handicapsOf(series.entry, game.playerIds, stage, rules);
      const people = (stage.isBaker && throwers.get(game.entryId)) || membersIn(game, players);
      bowlers.push(...bowlersOf(booking, game, handicaps, stage.isBaker, people));
    }
    if (bowlers.length > MAX_BOWLERS)
      throw badInput(
        `Lane ${lane} would have ${bowlers.length} cards, and holds ${MAX_BOWLERS}. Assign more lanes.`,
      );
    const match = {
      id: startId,
      gameNumber: first.score.number,
      crossLane: rules.crossLane,
      tournament: { id, stage: number, duel: first.series.duel },
    };
    return [
      { gameId, lane, change: { kind: 'GAME_CREATED', ruleset: rules.ruleset, bowlers, match } },
    ];
  };

  const pairs = ready.map(({ pair, bookings, startId = newId() }) => ({
    pair,
    startId,
    starts: [pair, pair + 1].flatMap((lane) =>
      startOn(
        lane,
        bookings.filter((each) => each.lane === lane),
        startId,
      ),
    ),
  }));
  return { tournament: withStage(tournament, number, { entryGames: [...games.values()] }), pairs };
}

function membersIn({ playerIds }: EntryGame, players: Players): Person[] {
  return playerIds
    .flatMap((id) => players.get(id) ?? [])
    .map(({ id, name, isErased }) => ({ name, playerId: isErased ? null : id }));
}

function bowlersOf(
  { series }: Booking,
  game: EntryGame,
  handicaps: readonly number[],
  isBaker: boolean,
  people: readonly Person[],
): NewBowler[] {
  return game.entered.map((entered, card) => {
    const id = bowlerIdOf(game, card) ?? '';
    const rotation = people.map((person, index) => ({ id: `${id}t${index + 1}`, ...person }));
    return {
      id,
      name: series.entry.name ?? '',
      ...(isBaker ? { rotation } : people[card]),
      handicap: handicaps[card] ?? 0,
      isSettled: entered !== null,
    };
  });
}
