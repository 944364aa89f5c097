import type { Command } from 'commander';
import { MAX_LANE } from '../game/checks';
import { quote } from '../quote';
import { isLoopback } from '../server/gate/origins';
import type { ServerSettings } from '../server/settings';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];
const MIN_STAFF_TOKEN_LENGTH = 32;
const SOCKET_PATIENCE_MS = 30_000;

export interface ServeFlags {
  readonly host?: string;
  readonly port?: string;
  readonly database?: string;
  readonly lanes?: string;
  readonly demo?: boolean;
  readonly private?: boolean;
  readonly allowOrigin?: string[];
  readonly rateLimit?: string;
  readonly socketLimit?: string;
  readonly subscriptionLimit?: string;
  readonly trustProxy?: boolean;
  readonly logLevel?: string;
}

export interface Settings extends ServerSettings {
  readonly database: string;
  readonly laneCount: number | undefined;
  readonly isDemo: boolean;
  readonly logLevel: string;
}

type Environment = Record<string, string | undefined>;

/** Each flag's variable in the environment, and the value that applies without either. */
const FALLBACKS = {
  host: ['LIVE_LANES_HOST', '127.0.0.1'],
  port: ['PORT', '4000'],
  database: ['DATABASE_URL', 'live-lanes.db'],
  lanes: ['LIVE_LANES_LANES', ''],
  private: ['LIVE_LANES_PRIVATE', 'off'],
  allowOrigin: ['LIVE_LANES_ALLOW_ORIGINS', ''],
  rateLimit: ['LIVE_LANES_RATE_LIMIT', '200'],
  socketLimit: ['LIVE_LANES_SOCKET_LIMIT', '10000'],
  subscriptionLimit: ['LIVE_LANES_SUBSCRIPTION_LIMIT', '10000'],
  trustProxy: ['LIVE_LANES_TRUST_PROXY', 'off'],
  logLevel: ['LIVE_LANES_LOG_LEVEL', 'info'],
} as const;

type Name = keyof typeof FALLBACKS;

/** A setting as text, and where it came from, for a message that points at the right place. */
interface Given {
  readonly text: string;
  readonly source: string;
}

export function withServeFlags(command: Command): Command {
  const help = (name: Name, text: string): string => {
    const [variable, fallback] = FALLBACKS[name];
    return `${text} (${variable}${fallback && `; default ${fallback}`})`;
  };
  return command
    .option('--host <address>', help('host', 'address to listen on'))
    .option('--port <number>', help('port', 'port to listen on; 0 picks a free one'))
    .option('--database <where>', help('database', 'a SQLite file, :memory: or a postgres:// URL'))
    .option('--lanes <number>', help('lanes', 'how many lanes the centre has'))
    .option('--demo', 'run in memory, with a simulated league night')
    .option('--private', help('private', 'reading needs a token too'))
    .option('--allow-origin <origins...>', help('allowOrigin', 'other sites that may call the API'))
    .option('--rate-limit <number>', help('rateLimit', 'operations a second per client; 0 is off'))
    .option('--socket-limit <number>', help('socketLimit', 'open sockets per client; 0 is off'))
    .option(
      '--subscription-limit <number>',
      help('subscriptionLimit', 'open subscriptions per client; 0 is off'),
    )
    .option('--trust-proxy', help('trustProxy', "take clients' addresses from X-Forwarded-For"))
    .option('--log-level <level>', help('logLevel', LOG_LEVELS.join(', ')))
    .addHelpText(
      'after',
      '\nSet LIVE_LANES_STAFF_TOKEN to require tokens for changes, and to listen beyond this machine.',
    );
}

/** A flag wins over the environment, where an empty variable counts as unset. */
export function readSettings(flags: ServeFlags, environment: Environment): Settings {
  const given = (name: Name): Given => {
    const [variable, fallback] = FALLBACKS[name];
    if (flags[name] === undefined) {
      return { text: environment[variable]?.trim() || fallback, source: variable };
    }
    const flag = name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
    return { text: String(flags[name]), source: `--${flag}` };
  };
  if (flags.demo && flags.database !== undefined) {
    throw new Error('--demo runs in memory, so it takes no --database.');
  }

  return checkAccess({
    host: notBlank(given('host')).replace(/^\[(.*)\]$/, '$1'),
    port: wholeNumber(given('port'), 65_535),
    database: flags.demo ? ':memory:' : notBlank(given('database')),
    laneCount:
      flags.lanes === undefined && !given('lanes').text
        ? undefined
        : wholeNumber(given('lanes'), MAX_LANE, 1),
    isDemo: flags.demo ?? false,
    staffToken: environment.LIVE_LANES_STAFF_TOKEN?.trim() || undefined,
    isPrivate: onOrOff(given('private')),
    allowedOrigins: origins(given('allowOrigin')),
    rateLimit: wholeNumber(given('rateLimit'), 1_000_000),
    socketLimit: wholeNumber(given('socketLimit'), 1_000_000),
    subscriptionLimit: wholeNumber(given('subscriptionLimit'), 1_000_000),
    trustsProxy: onOrOff(given('trustProxy')),
    logLevel: oneOf(given('logLevel'), LOG_LEVELS),
    socketPatienceMs: SOCKET_PATIENCE_MS,
  });
}

function checkAccess(settings: Settings): Settings {
  const { staffToken, host, isPrivate } = settings;
  const remedy = `Set LIVE_LANES_STAFF_TOKEN to ${MIN_STAFF_TOKEN_LENGTH} or more random characters, such as from "openssl rand -hex 32".`;
  if (staffToken === undefined) {
    if (isPrivate) throw new Error(`A private server needs a staff token. ${remedy}`);
    if (!isLoopback(host)) {
      throw new Error(`Anyone who can reach ${quote(host)} could change scores. ${remedy}`);
    }
  } else if (staffToken.length < MIN_STAFF_TOKEN_LENGTH) {
    throw new Error(`The staff token is too short. ${remedy}`);
  } else if (!/^[!-~]+$/.test(staffToken)) {
    throw new Error(`The staff token must be ASCII without spaces, to fit a header. ${remedy}`);
  }
  return settings;
}

function notBlank(given: Given): string {
  if (given.text.trim() === '') throw new Error(`${given.source} cannot be blank.`);
  return given.text;
}

function wholeNumber(given: Given, max: number, min = 0): number {
  const number = Number(given.text);
  if (/^\d+$/.test(given.text) && number >= min && number <= max) return number;
  throw invalid(given, `a whole number from ${min} to ${max}`);
}

function onOrOff(given: Given): boolean {
  if (/^(1|true|yes|on)$/i.test(given.text)) return true;
  if (/^(0|false|no|off)$/i.test(given.text)) return false;
  throw invalid(given, 'true or false');
}

function oneOf(given: Given, choices: readonly string[]): string {
  if (choices.includes(given.text.toLowerCase())) return given.text.toLowerCase();
  throw invalid(given, `one of ${choices.join(', ')}`);
}

function origins({ text: list, source }: Given): string[] {
  const entries = list.split(/[\s,]+/).filter(Boolean);
  return entries.map((text) => {
    if (text === '*') return text;
    const url = URL.parse(text);
    if (url?.host && ['', '/'].includes(url.pathname)) return `${url.protocol}//${url.host}`;
    throw invalid({ text, source }, 'origins such as https://scores.example.com');
  });
}

function invalid({ text, source }: Given, expected: string): Error {
  return new Error(`${source} must be ${expected}, not ${quote(text)}.`);
}
