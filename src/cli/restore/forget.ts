import { pino } from 'pino';
import { App } from '../../app/app';
import { replay } from '../../game/evolve';
import { ERASED } from '../../game/player';
import { InProcessPubSub } from '../../pubsub/in-process';
import { asRefusal } from '../../refusal/refusal';
import { Telemetry } from '../../server/telemetry';
import type { Engine } from '../../store/engines/engine';
import { eventsFrom } from '../../store/event-log';
import { gamesWithErasures, madePrivateSince, playersErasedSince } from '../../store/since-backup';
import { createSqlStore } from '../../store/sql-store';
import { counted } from '../../text/counted';

const STAFF = { role: 'STAFF' } as const;
const NO_SWEEPS = {
  sweepIntervalMs: 2 ** 31 - 1,
  speedUnit: 'mph',
  deskOpensLanes: false,
} as const;

/** Erases from a staged backup, and makes private in it, what has been since in the database. Says what it did, if anything. */
export async function forgetAgain(backup: Engine, now: Engine): Promise<string> {
  const app = await App.start(
    createSqlStore(backup),
    new InProcessPubSub(),
    new Telemetry(pino({ level: 'silent' })),
    NO_SWEEPS,
  );
  try {
    const playerIds = await playersErasedSince(backup.db, now.db);
    for (const playerId of playerIds)
      await app.erasures.erasePlayer(STAFF, { kind: 'erasePlayer', playerId });
    const bowlers = await eraseBowlers(app, now);
    const hidden = await makePrivate(app, backup, now);
    if (playerIds.length + bowlers + hidden === 0) return '';
    return `Erased again ${counted(playerIds.length, 'player')} and ${counted(bowlers, 'typed bowler')}, and kept ${hidden} private that had been public.`;
  } finally {
    await app.stop();
  }
}

/** Those who still have a name in the backup that an erasure has taken from their game. */
async function eraseBowlers(app: App, now: Engine): Promise<number> {
  let count = 0;
  for (const gameId of await gamesWithErasures(now.db)) {
    const events = await eventsFrom(now.db, gameId, 1);
    const left = replay(events)?.pastNames ?? [];
    for (const { change } of events) {
      if (change.kind !== 'BOWLER_ERASED') continue;
      const { bowlerId } = change;
      const hasLostName = (await app.games.one(gameId))?.pastNames.some(
        ({ id, name }) =>
          id === bowlerId &&
          name !== ERASED &&
          !left.some((each) => each.id === id && each.name === name),
      );
      if (!hasLostName) continue;
      // A competition's card is refused, as it has gone with its player.
      await app.games
        .change(STAFF, { kind: 'eraseBowler', gameId, bowlerId })
        .then(() => count++, asRefusal);
    }
  }
  return count;
}

async function makePrivate(app: App, backup: Engine, now: Engine): Promise<number> {
  const isPublic = false;
  const changes = {
    players: (playerId: string) =>
      app.players.change(STAFF, { kind: 'setPlayerPublic', playerId, isPublic }),
    leagues: (leagueId: string) =>
      app.leagues.change(STAFF, { kind: 'updateLeague', leagueId, isPublic }),
    tournaments: (tournamentId: string) =>
      app.tournaments.change(STAFF, { kind: 'updateTournament', tournamentId, isPublic }),
  };
  let count = 0;
  for (const table of ['players', 'leagues', 'tournaments'] as const)
    for (const id of await madePrivateSince(backup.db, now.db, table))
      await changes[table](id).then(() => count++);
  return count;
}
