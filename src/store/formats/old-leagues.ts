import type { GameEvent } from '../../game/event';
import { replay } from '../../game/evolve';
import type { Game } from '../../game/game';
import { type LeagueMatch, recordOf } from '../../league/fixture';
import type { League } from '../../league/league';
import { DEFAULT_RULES } from '../../league/rules';
import { gameIdsOf, isFixed, type Lineup } from '../../match/match';
import type { Sql } from '../engines/engine';
import { eventsFrom, rewriteEvents } from '../event-log';

// Format 3 changed the rules of a league's night. What format 2 stored is marked so that it keeps its results.

export async function keepOldResults(db: Sql): Promise<void> {
  for (const { id, body } of await db.selectFrom('leagues').select(['id', 'body']).execute()) {
    const league = JSON.parse(body) as League;
    const rules = { ...DEFAULT_RULES, ...league.rules };
    await db
      .updateTable('leagues')
      .set({ body: JSON.stringify({ ...league, rules }) })
      .where('id', '=', id)
      .execute();

    const matches = db
      .selectFrom('matches')
      .select(['body', 'changed_at'])
      .where('league_id', '=', id);
    for (const row of await matches.execute()) {
      const stored = JSON.parse(row.body) as LeagueMatch;
      if (stored.format) await keepResult(db, marked(stored, row.changed_at));
    }
  }
}

function marked(match: LeagueMatch, enteredAt: number): LeagueMatch {
  const mark = (lineup: Lineup): Lineup => ({
    ...lineup,
    seats: lineup.seats.map((seat) => {
      // Once a game was started, its card alone said who was absent.
      if (seat.entered === 'absent' && lineup.gameId) return { ...seat, entered: null };
      return seat.entered == null ? seat : { ...seat, enteredAt };
    }),
  });
  return {
    ...match,
    format: match.format && { ...match.format, emptySideCanWin: true },
    sides: match.sides.map((side) => ({
      ...side,
      lineups: side.lineups.map((each) => each && mark(each)),
    })),
  };
}

async function keepResult(db: Sql, match: LeagueMatch): Promise<void> {
  const games: Game[] = [];
  for (const id of gameIdsOf(match)) {
    const log = (await eventsFrom(db, id, 1)).map(withFinalStop);
    await rewriteEvents(
      db,
      log.filter(({ change }) => change.kind === 'GAME_STOPPED'),
    );
    games.push(...[replay(log) ?? []].flat());
  }
  // A complete match's fixture gains the high games and handicaps that the standing sheet needs.
  const record = isFixed(match) ? recordOf(match, match, games) : undefined;
  await db
    .updateTable('matches')
    .set({
      body: JSON.stringify(record?.match ?? match),
      fixture: record && JSON.stringify(record.fixture),
    })
    .where('id', '=', match.id)
    .execute();
}

function withFinalStop(event: GameEvent): GameEvent {
  const { change } = event;
  return change.kind === 'GAME_STOPPED'
    ? { ...event, change: { ...change, isFinal: true } }
    : event;
}
