import { Command, InvalidArgumentError, Option } from 'commander';
import type { AppOptions } from '../app/app';
import { MAX_LANE } from '../game/checks';
import { quote } from '../refusal/quote';
import { isLoopback } from '../server/access/origins';
import type { ServerSettings } from '../server/settings';
import { inAnyCase, notBlank, onOrOff, wholeNumber, withOptions } from './options';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];
const MIN_STAFF_TOKEN_LENGTH = 32;

export const SET_A_STAFF_TOKEN = `Set LIVE_LANES_STAFF_TOKEN to ${MIN_STAFF_TOKEN_LENGTH} or more random characters, such as from "openssl rand -hex 32".`;

export interface Settings extends ServerSettings, AppOptions {
  readonly database: string;

  readonly demo?: boolean;
  readonly backups?: string;
  /** The file that the settings came from, if any. */
  readonly config?: string;
  readonly logLevel: string;
  /** How long one statement may take on PostgreSQL. */
  readonly statementTimeoutMs: number;
}

/** No flag sets these. */
const TIMES = { socketPatienceMs: 30_000, statementTimeoutMs: 6500, sweepIntervalMs: 2000 };

export function serveCommand(serve: (settings: Settings) => Promise<void>): Command {
  const command = new Command('serve')
    .description('serve the API, the pages and the playground')
    .addHelpText(
      'after',
      '\nSet LIVE_LANES_STAFF_TOKEN to require tokens for changes, and to listen beyond this machine.',
    );
  return withOptions(command, serveOptions()).action(() => serve(settingsOf(command)));
}

export function serveOptions(): Option[] {
  const limit = wholeNumber(0, 1_000_000);
  return [
    new Option('--host <address>', 'address to listen on')
      .env('LIVE_LANES_HOST')
      .default('127.0.0.1')
      .argParser((text) => notBlank(text).replace(/^\[(.*)\]$/, '$1')),
    new Option('--port <number>', 'port to listen on; 0 picks a free one')
      .env('PORT')
      .default(4000)
      .argParser(wholeNumber(0, 65_535)),
    new Option('--database <where>', 'a SQLite file, :memory: or a postgres:// URL')
      .env('DATABASE_URL')
      .default('live-lanes.db')
      .argParser(notBlank),
    new Option('--backups <folder>', 'where to write a backup each night, best on another disk')
      .env('LIVE_LANES_BACKUPS')
      .argParser(notBlank),
    new Option('--lanes <number>', 'how many lanes the centre has')
      .env('LIVE_LANES_LANES')
      .argParser(wholeNumber(1, MAX_LANE)),
    new Option('--centre-name <name>', 'shown on idle displays')
      .env('LIVE_LANES_CENTRE_NAME')
      .argParser(notBlank),
    inAnyCase(
      new Option('--speed-unit <unit>', "for balls' speeds on the screens").choices(['mph', 'kmh']),
    )
      .env('LIVE_LANES_SPEED_UNIT')
      .default('mph'),
    new Option('--demo', 'run in memory, with a simulated league and tournament'),
    onOrOff(
      '--desk-opens-lanes',
      "a lane's tablet starts open play only once the desk has opened the lane",
    ).env('LIVE_LANES_DESK_OPENS_LANES'),
    onOrOff('--private', 'reading needs a token too').env('LIVE_LANES_PRIVATE'),
    new Option(
      '--allow-origin <origins...>',
      'other sites that may call the API and frame the scores',
    )
      .env('LIVE_LANES_ALLOW_ORIGINS')
      .default([], 'none')
      .argParser(addOrigins),
    new Option('--rate-limit <number>', 'operations a second per client; 0 is off')
      .env('LIVE_LANES_RATE_LIMIT')
      .default(200)
      .argParser(limit),
    new Option('--socket-limit <number>', 'open sockets per client; 0 is off')
      .env('LIVE_LANES_SOCKET_LIMIT')
      .default(10_000)
      .argParser(limit),
    new Option('--subscription-limit <number>', 'open subscriptions per client; 0 is off')
      .env('LIVE_LANES_SUBSCRIPTION_LIMIT')
      .default(10_000)
      .argParser(limit),
    onOrOff('--trust-proxy', "take clients' addresses from X-Forwarded-For").env(
      'LIVE_LANES_TRUST_PROXY',
    ),
    inAnyCase(new Option('--log-level <level>', 'how much to log').choices(LOG_LEVELS))
      .env('LIVE_LANES_LOG_LEVEL')
      .default('info'),
  ];
}

function settingsOf(command: Command): Settings {
  const staffToken = process.env.LIVE_LANES_STAFF_TOKEN?.trim() || undefined;
  const settings = checkAccess({ ...command.optsWithGlobals<Settings>(), ...TIMES, staffToken });
  if (!settings.demo) return settings;
  if (command.getOptionValueSource('database') === 'cli')
    throw new Error('--demo runs in memory, so it takes no --database.');
  return {
    centreName: 'Demo Lanes',
    ...settings,
    database: ':memory:',
    backups: undefined,
    config: undefined,
  };
}

function checkAccess(settings: Settings): Settings {
  const fault = faultOfAccess(settings);
  if (fault) throw new Error(`${fault} ${SET_A_STAFF_TOKEN}`);
  return settings;
}

function faultOfAccess(settings: Settings): string | undefined {
  const { staffToken, host } = settings;
  if (staffToken === undefined) {
    if (settings.private) return 'A private server needs a staff token.';
    if (settings.trustProxy) return 'Anyone who can reach the proxy could change scores.';
    if (!isLoopback(host)) return `Anyone who can reach ${quote(host)} could change scores.`;
  } else if (staffToken.length < MIN_STAFF_TOKEN_LENGTH) return 'The staff token is too short.';
  else if (!/^[!-~]+$/.test(staffToken))
    return 'The staff token must be ASCII without spaces, to fit a header.';
  return undefined;
}

function addOrigins(list: string, earlier: readonly string[]): string[] {
  const origins = list
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((text) => {
      // The last two are what packaged television apps send.
      if (['*', 'null', 'file://'].includes(text)) return text;
      const url = URL.parse(text);
      if (url?.host && ['', '/'].includes(url.pathname)) return `${url.protocol}//${url.host}`;
      throw new InvalidArgumentError('It must be origins such as https://scores.example.com.');
    });
  return [...earlier, ...origins];
}
