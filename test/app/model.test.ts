import fc from 'fast-check';
import { pino } from 'pino';
import { App } from '../../src/app/app';
import { openDatabase } from '../../src/cli/database';
import { evolve } from '../../src/game/evolve';
import { type Game, statusOf } from '../../src/game/game';
import { turnOf } from '../../src/game/turn';
import { InProcessPubSub } from '../../src/pubsub/in-process';
import { Refusal } from '../../src/refusal/refusal';
import { Telemetry } from '../../src/server/telemetry';
import { createSqlStore } from '../../src/store/sql-store';
import { ballAt, throws } from '../support/arbitraries';
import { read } from '../support/feeds';

const OPEN = { role: 'OPEN' } as const;
const LANES = [1, 2, 3];

const steps = fc.record({
  kind: fc.constantFrom(
    'create',
    'create',
    'roll',
    'roll',
    'finish',
    'correct',
    'undo',
    'undo',
    'add',
    'status',
    'remove',
    'move',
    'stop',
    'link',
    'link',
    'reorder',
    'clear',
    'erase',
    'forget',
  ),
  pick: fc.nat(999),
  lane: fc.constantFrom(...LANES),
  ball: throws,
});
const nights = fc.array(steps, { minLength: 20, maxLength: 50 });

/** Turns a random step into requests on one of the games so far. Many are rightly refused. */
function requestsFor({ kind, pick, lane, ball }, games: Game[], playerIds: string[]) {
  const playerId = playerIds[pick % playerIds.length]!;
  const game = games[pick % games.length];
  if (!game || kind === 'create') {
    return [
      {
        kind: 'createGame',
        ruleset: 'STANDARD',
        lane: pick % 5 ? lane : null,
        bowlers: [
          {
            name: 'A',
            handicap: 0,
            playerId: pick % 3 ? playerId : null,
            strikeAt: pick % 4 ? 10 : 9,
          },
        ],
      },
    ];
  }
  const { id: bowlerId, scorecard } = game.bowlers[pick % game.bowlers.length]!;
  const ids = { gameId: game.id, bowlerId };
  const turn = turnOf(game);
  const frame = scorecard.nextBall?.frameNumber ?? 10;
  const requests = {
    roll: [{ kind: 'rollBall', gameId: game.id, ...(turn && ballAt(turn, ball)) }],
    finish: Array(12).fill({ kind: 'rollBall', ...ids, standing: [] }),
    correct: [
      {
        kind: 'correctFrame',
        ...ids,
        frame: frame - (pick % 2),
        balls: [{ pins: 3 }, { pins: 4 }].slice(pick % 3),
      },
    ],
    undo: [{ kind: 'undo', gameId: game.id }],
    add: [{ kind: 'addBowler', gameId: game.id, bowler: { name: 'B', handicap: 9 } }],
    status: [
      {
        kind: 'updateBowler',
        ...ids,
        status: (['ACTIVE', 'SKIPPED', 'WITHDRAWN'] as const)[lane - 1],
      },
    ],
    remove: [{ kind: 'removeBowler', ...ids }],
    move: [{ kind: 'moveGame', gameId: game.id, lane }],
    link: [{ kind: 'updateBowler', ...ids, playerId, name: `Named ${playerId}` }],
    reorder: [{ kind: 'updateBowler', ...ids, position: lane }],
    clear: [{ kind: 'clearLane', lane }],
    erase: [{ kind: 'eraseBowler', ...ids }],
    forget: [{ kind: 'erasePlayer', playerId }],
    stop: [{ kind: 'stopGame', gameId: game.id }],
  };
  return requests[kind]!;
}

const picture = (game: Game) => ({
  status: statusOf(game),
  bowlers: game.bowlers,
  turn: turnOf(game),
});

/** Plays random nights on a real store. `watch` starts each, and returns the checks to make. */
function onAnyNight(watch: (world) => Promise<{ eachChange?; atEnd? }>) {
  const play = async (night) => {
    const store = createSqlStore(await openDatabase(':memory:', 'serve'));
    const app = await App.start(
      store,
      new InProcessPubSub(),
      new Telemetry(pino({ level: 'silent' })),
      { sweepIntervalMs: 2000 },
    );
    const games = new Map<string, Game>();
    const playerIds: string[] = [];
    for (const name of 'PQR')
      playerIds.push((await app.players.change(OPEN, { kind: 'createPlayer', name })).id);
    /** Returns the game, if the request named one. */
    const change = async (request) => {
      if (request.kind === 'clearLane' || request.kind === 'erasePlayer') {
        await (request.kind === 'clearLane'
          ? app.lanes.change(OPEN, request)
          : app.erasures.erasePlayer(OPEN, request));
        for (const id of games.keys()) games.set(id, await app.games.existing(id));
        return undefined;
      }
      const { game } = await app.games.change(OPEN, request);
      games.set(game.id, game);
      return game;
    };
    try {
      const { eachChange, atEnd } = await watch({ store, app, games, change, playerIds });
      for (const step of night) {
        for (const request of requestsFor(step, [...games.values()], playerIds)) {
          const game = await change(request).catch((error) => {
            if (!(error instanceof Refusal)) throw error;
          });
          if (game) await eachChange?.(game, request);
        }
      }
      await app.stop();
      await atEnd?.();
    } finally {
      await app.stop();
      await store.close();
    }
  };
  return () => fc.assert(fc.asyncProperty(nights, play), { numRuns: 30 });
}

test(
  'a change and its undo restore the game',
  onAnyNight(async ({ change }) => ({
    async eachChange(game: Game, request) {
      if (['createGame', 'moveGame', 'undo', 'eraseBowler'].includes(request.kind)) return;
      const undone = await change({ kind: 'undo', gameId: game.id });
      expect(picture(undone)).toEqual(picture(game.previous!));
      expect(undone.event.laneNumber).toBe(game.previous!.event.laneNumber);
      await change(request);
    },
  })),
);

test(
  'the log replays to the live state, and the indexes agree with it',
  onAnyNight(async ({ store, app, games, playerIds }) => ({
    async atEnd() {
      const all: Game[] = [...games.values()];
      for (const game of all) {
        const replayed = (await store.eventsFrom(game.id, 1)).reduce(evolve, null);
        expect([picture(replayed), replayed.event]).toEqual([picture(game), game.event]);
      }
      for (const [lane, status] of LANES.flatMap((lane) =>
        ['IN_PROGRESS', 'COMPLETE', 'STOPPED'].map((status) => [lane, status]),
      )) {
        const { edges } = await app.games.page({ lane, status, first: 100 });
        const expected = all.filter(
          (game) => game.event.laneNumber === lane && statusOf(game) === status,
        );
        expect(edges.map(({ node }) => node.id)).toEqual(expected.map(({ id }) => id).reverse());
      }
      const best = await app.games.highScores(
        { role: 'STAFF' },
        { ruleset: 'STANDARD', first: 100 },
      );
      const finished = all
        .flatMap((game) => game.bowlers)
        .filter(({ scorecard }) => scorecard.isComplete && scorecard.strikeAt === 10);
      expect(best.map(({ bowler }) => bowler.scorecard.score)).toEqual(
        finished.map(({ scorecard }) => scorecard.score).sort((a, b) => b - a),
      );
      for (const playerId of playerIds) {
        const isTheirs = (bowler) => bowler.playerId === playerId;
        const { edges } = await app.games.page({ playerId, first: 100 });
        expect(edges.map(({ node }) => node.id).reverse()).toEqual(
          all.filter(({ bowlers }) => bowlers.some(isTheirs)).map(({ id }) => id),
        );
        if (await app.players.one(playerId)) {
          const pins = finished
            .filter(isTheirs)
            .reduce((sum, { scorecard }) => sum + scorecard.score, 0);
          expect(await app.records.stats({ playerId, withOwn: false })).toMatchObject({ pins });
        } else {
          const logs = await Promise.all(all.map(({ id }) => store.eventsFrom(id, 1)));
          expect(JSON.stringify(logs)).not.toContain(playerId);
        }
      }
    },
  })),
);

test(
  'a lane never has two games in progress',
  onAnyNight(async ({ games }) => ({
    eachChange() {
      const busy = [...games.values()].flatMap(
        (game) => (statusOf(game) === 'IN_PROGRESS' && game.event.laneNumber) || [],
      );
      expect(busy).toEqual([...new Set(busy)]);
    },
  })),
);

test(
  "a subscriber sees every version in order, and ends on each lane's picture",
  onAnyNight(async ({ app, games }) => {
    const seen = read(await app.scores.follow({})).all;
    return {
      async atEnd() {
        for (const { id, version } of games.values()) {
          const versions = seen.filter(
            ({ game, lane }) =>
              game.id === id && (lane?.game !== null || game.event.change.kind === 'LANE_CLEARED'),
          );
          expect(versions.map(({ game }) => game.version)).toEqual(
            Array.from({ length: version }, (_, index) => index + 1),
          );
        }
        for (const number of LANES) {
          const shown = seen.findLast(({ lane }) => lane?.number === number)?.lane?.game ?? null;
          expect(shown?.event).toEqual((await app.lanes.one(number)).game?.event);
        }
      },
    };
  }),
);
