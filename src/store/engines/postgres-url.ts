import { Client } from 'pg';

const PROBE_TIMEOUT_MS = 3000;

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/**
 * The URL with its `sslmode` spelt so that the driver does what psql would. Left alone, the driver
 * takes every mode for `verify-full`. `prefer` is settled here, once, by trying.
 */
export async function settleSslMode(url: string): Promise<string> {
  const given = new URLSearchParams(url.split('?').slice(1).join('?'));
  // Of two parameters with one name, the driver takes the last.
  const withMode = (mode: string): string =>
    `${url}${url.includes('?') ? '&' : '?'}uselibpqcompat=true&sslmode=${mode}`;

  const mode = given.getAll('sslmode').at(-1) ?? process.env.PGSSLMODE;
  switch (mode) {
    case 'allow':
    case 'prefer':
      return withMode((await lacksTls(withMode('require'))) ? 'disable' : 'require');
    case 'require':
      return withMode(mode);
    case 'verify-ca':
      return withMode(given.has('sslrootcert') ? mode : 'verify-full');
    default:
      return url;
  }
}

async function lacksTls(url: string): Promise<boolean> {
  const client = new Client({ connectionString: url, connectionTimeoutMillis: PROBE_TIMEOUT_MS });
  client.on('error', () => undefined);
  try {
    await client.connect();
    return false;
  } catch (error) {
    // The driver gives this one no code.
    return String(error).includes('does not support SSL');
  } finally {
    await client.end();
  }
}
