import { setFlagsFromString } from 'node:v8';
import { destination, type Logger, pino, stdTimeFunctions } from 'pino';
import { printable } from '../refusal/quote';
import { GRAPHQL_PATH } from '../server/settings';
import { withoutSecrets } from './database';
import { startDemo } from './demo/demo';
import { startService } from './service';
import type { Settings } from './settings';

/** Every answered change is on disk already, so leaving at this deadline loses none. */
const STOP_DEADLINE_MS = 4500;

/**
 * Left alone, V8 collects a heap as small as ours after every few megabytes, and each collection
 * delays the rolls of that moment by 20 ms or more. It still keeps within the heap's limit.
 */
const LET_THE_HEAP_TRIPLE = '--heap-growing-percent=200';

/** Resolves once the server is listening. It then runs until a signal. */
export async function serve(settings: Settings, parentId: number): Promise<void> {
  setFlagsFromString(LET_THE_HEAP_TRIPLE);
  const log = createLog(settings.logLevel);
  const service = await startService(settings, log);
  service.telemetry.addProcessMetrics();
  if (settings.demo) await startDemo(service, (err) => log.error({ err }, 'the demo failed'));

  let isStopping = false;
  const stop = async (reason: string): Promise<void> => {
    // Under npm, one Ctrl-C arrives twice.
    if (isStopping) return;
    isStopping = true;
    log.info({ reason }, 'stopping');
    setTimeout(() => process.exit(0), STOP_DEADLINE_MS);
    await service.stop().catch((error: unknown) => log.error({ err: error }, 'stopped uncleanly'));
    log.info('stopped');
    process.exit(0);
  };
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void stop(signal));
  if (['start', 'demo'].includes(process.env.npm_lifecycle_event ?? ''))
    whenOrphaned(parentId, () => void stop('npm ended'));

  const { url } = service;
  log.info({ url, database: withoutSecrets(settings.database) }, 'listening');
  for (const notice of service.notices) console.log(printable(notice));
  console.log(`Live Lanes is ready.
  API and playground  ${url}${GRAPHQL_PATH}
  All lanes           ${url}/
  Lane 1's display    ${url}/lanes/1
  Lane 1's scorer     ${url}/lanes/1/score`);
}

/** npm passes a signal only to its shell, which on some systems dies and leaves us running. */
function whenOrphaned(parentId: number, action: () => void): void {
  setInterval(() => process.ppid !== parentId && action(), 250).unref();
}

/** JSON lines on standard error. A full disk under the log must not take the server down. */
function createLog(level: string): Logger {
  const stream = destination({ fd: 2, sync: true, maxLength: 1024 * 1024 });
  stream.on('error', () => undefined);
  const formatters = { level: (label: string) => ({ level: label }) };
  return pino({ level, formatters, timestamp: stdTimeFunctions.isoTime }, stream);
}
