import { Command, InvalidArgumentError, Option } from 'commander';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Bridge, BridgeOptions } from '../bridge/bridge';
import { SYSTEM_CLOCK } from '../bridge/clock';
import type { KitOptions } from '../bridge/openlanelink/openlanelink';
import type { TokenHolder } from '../bridge/pairing';
import { MAX_LANE } from '../game/checks';
import { printable } from '../refusal/quote';
import { notBlank, onOrOff, wholeNumber, withOptions } from './options';
import { giveToOwner } from './owner';

/** With `--control` each lane is a subscription, of which one socket may have 200. */
const MOST_LANES = 160;

export function bridgeCommand(): Command {
  const lines = kind(
    'lines',
    'read balls from standard input, one on each line: "7: 7 10"',
    [],
  ).action(async (options: BridgeOptions) => {
    const bridge = await start(options);
    await bridge.lines(process.stdin).finally(() => bridge.stop());
    process.exit(0);
  });
  const kit = kind('openlanelink', "score and run lanes that have OpenLaneLink's sensors", [
    new Option('--gateway <url>', "the kit's gateway")
      .env('LIVE_LANES_GATEWAY')
      .default('http://127.0.0.1:8100')
      .argParser((text) => address(text, ['http:']).href.replace(/\/$/, '')),
    new Option('--listen <port>', 'where the cameras send their pictures, on loopback')
      .env('LIVE_LANES_LISTEN')
      .default(8000)
      .argParser(wholeNumber(0, 65_535)),
    new Option('--beam-spacing <metres>', "between a lane's two beams, for speeds")
      .env('LIVE_LANES_BEAM_SPACING')
      .argParser(metres),
    onOrOff('--control', 'move the pinsetters too. No software is a lock-out').env(
      'LIVE_LANES_CONTROL',
    ),
  ]).action(async (options: BridgeOptions & KitOptions) => {
    if (!options.lanes) throw new Error('Say which lanes the gateway has, such as --lanes 7,8.');
    await (await start(options)).openlanelink(options);
  });
  return new Command('bridge')
    .enablePositionalOptions()
    .description("run beside the lanes, and report their sensors' balls to a server")
    .addCommand(lines)
    .addCommand(kit);
}

function kind(name: string, description: string, own: readonly Option[]): Command {
  const command = new Command(name)
    .description(description)
    .addHelpText(
      'after',
      "\nWithout a pinsetter's token in LIVE_LANES_TOKEN, it prints a code to pair with.",
    );
  return withOptions(command, [
    new Option('--server <url>', "the server's http://…/graphql")
      .env('LIVE_LANES_SERVER')
      .makeOptionMandatory()
      .argParser((text) => {
        const url = address(text, ['http:', 'https:']);
        return `${url.origin}${url.pathname.replace(/(\/graphql)?\/?$/, '/graphql')}`;
      }),
    new Option('--queue <file>', 'where readings wait until the server has them')
      .env('LIVE_LANES_QUEUE')
      .default('live-lanes-bridge.queue')
      .argParser(notBlank),
    new Option('--lanes <numbers>', 'the lanes whose equipment this is, such as 7,8 or 1-12')
      .env('LIVE_LANES_BRIDGE_LANES')
      .argParser(laneList),
    ...own,
  ]);
}

async function start(options: BridgeOptions): Promise<Bridge> {
  const { Bridge } = await import('../bridge/bridge.js');
  const queue = resolve(options.queue);
  const log = (line: string): void =>
    console.error(`${new Date().toISOString()} ${printable(line)}`);
  const bridge = new Bridge(
    { ...options, token: tokenBeside(queue, log), queue },
    SYSTEM_CLOCK,
    log,
  );
  giveToOwner(queue, `${queue}-wal`);
  for (const signal of ['SIGTERM', 'SIGINT'])
    process.on(signal, () => {
      bridge.stop();
      process.exit(0);
    });
  return bridge;
}

function tokenBeside(queue: string, log: (line: string) => void): TokenHolder {
  const given = process.env.LIVE_LANES_TOKEN?.trim();
  if (given) return { get: () => given };
  const file = `${queue}.token`;
  let token = existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined;
  const keep = (paired: string): void => {
    token = paired;
    try {
      writeFileSync(file, `${token}\n`, { mode: 0o600, flush: true });
      giveToOwner(file);
    } catch (error) {
      log(`Cannot keep the token, so the next start must pair again: ${(error as Error).message}.`);
    }
  };
  return { get: () => token, keep };
}

function address(text: string, protocols: readonly string[]): URL {
  const url = URL.parse(text.trim());
  if (url && protocols.includes(url.protocol)) return url;
  throw new InvalidArgumentError('It must be an address that begins with http://.');
}

function metres(text: string): number {
  const length = Number(text.trim().replace(',', '.').replace(/\s*m$/, ''));
  if (length > 0 && length <= 20) return length;
  throw new InvalidArgumentError('It must be in metres, over 0 and up to 20, such as 0.3.');
}

function laneList(text: string): number[] {
  const lanes = notBlank(text)
    .split(/[\s,]+/)
    .filter(Boolean)
    .flatMap((part) => {
      const [first = 0, last = first, ...more] = part.split('-').map(wholeNumber(1, MAX_LANE));
      if (last < first || more.length > 0)
        throw new InvalidArgumentError('A range is such as 1-12.');
      return Array.from({ length: last - first + 1 }, (_, index) => first + index);
    });
  const distinct = [...new Set(lanes)];
  if (distinct.length > 0 && distinct.length <= MOST_LANES) return distinct;
  throw new InvalidArgumentError(`One bridge takes from 1 to ${MOST_LANES} lanes.`);
}
