import { join } from 'node:path';
import type { startService } from '../../src/cli/service';
import { serveCommand, type Settings } from '../../src/cli/settings';
import { onCleanup } from './cleanup';
import { type Api, overHttp } from './clients';
import { CreateGameDocument, RollBallDocument } from './documents';
import { ROOT } from './files';

export const STAFF_TOKEN = 'a-staff-token-for-tests-0123456789abcdef';

// Node's own loader keeps the built server from file to file. Jest's takes seconds over it each time.
const load = process.getBuiltinModule('module').createRequire(join(ROOT, 'package.json'));

export const loadService = () => load('./dist/cli/service.js').startService;

/** What `live-lanes serve` makes of these flags, with only these variables set. */
export function settingsFor(flags: string[], environment = {}) {
  const real = process.env;
  let settings!: Settings;
  process.env = { ...environment };
  try {
    serveCommand(async (read) => void (settings = read))
      .exitOverride()
      .parse(flags, { from: 'user' });
  } finally {
    process.env = real;
  }
  return settings;
}

/** The whole server in this process: in memory and with no rate limit, unless told otherwise. */
export async function startTestService(
  overrides: Partial<Settings> = {},
  start: typeof startService = loadService(),
) {
  const logged: ReturnType<typeof JSON.parse>[] = [];
  const log = load('pino')({ level: 'debug' }, { write: (line) => logged.push(JSON.parse(line)) });
  const defaults = settingsFor(['--port=0', '--database=:memory:', '--rate-limit=0']);
  const service = await start({ ...defaults, sweepIntervalMs: 200, ...overrides }, log);
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= service.stop());
  onCleanup(stop);
  return { ...service, stop, logged, api: overHttp(service.url, overrides.staffToken) };
}

/** Starts a game, and returns its ids and a way to bowl in it. */
export async function startGame(api: Api, lane?: number, names = ['A']) {
  const bowlers = names.map((name) => ({ name }));
  const { game } = await api.send(CreateGameDocument, { lane, bowlers });
  const gameId = game.id;
  const roll = async (first: number, ...rest: number[]) => {
    let update = await api.send(RollBallDocument, { gameId, pins: first });
    for (const pins of rest) update = await api.send(RollBallDocument, { gameId, pins });
    return update;
  };
  /** Bowls a whole game for one bowler: this many pins in each frame, or else strikes. */
  const finish = (pins = 10) =>
    pins === 10
      ? roll(10, ...Array(11).fill(10))
      : roll(pins, 0, ...Array(9).fill([pins, 0]).flat());
  return {
    gameId,
    bowlerId: game.bowlers[0]!.id,
    bowlerIds: game.bowlers.map(({ id }) => id),
    roll,
    finish,
  };
}

/** Two servers on PostgreSQL. A SQLite file takes only one, which then plays both parts. */
export async function startOneOrTwo(overrides: Partial<Settings> & { database: string }) {
  const here = await startTestService(overrides);
  const there = overrides.database.startsWith('postgres')
    ? await startTestService(overrides)
    : here;
  return { here, there };
}
