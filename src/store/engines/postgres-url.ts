import { isIPv4 } from 'node:net';
import type { ClientConfig } from 'pg';
import { parseIntoClientConfig } from 'pg-connection-string';

type Environment = Record<string, string | undefined>;

/** Safeguards that psql knows and this driver would ignore in silence: the parameter, its variable, and the values that ask for nothing. */
const UNSUPPORTED: readonly (readonly [string, string, ...string[]])[] = [
  ['channel_binding', 'PGCHANNELBINDING', 'disable', 'prefer'],
  ['gssencmode', 'PGGSSENCMODE', 'disable', 'prefer'],
  ['target_session_attrs', 'PGTARGETSESSIONATTRS', 'any', 'read-write', 'primary'],
  ['require_auth', 'PGREQUIREAUTH'],
  ['sslcrl', 'PGSSLCRL'],
  ['hostaddr', 'PGHOSTADDR'],
];

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** How to connect. A database on another machine gets TLS with a checked certificate, unless the URL's own `sslmode` says otherwise. */
export function connectionFor(url: string, environment: Environment = process.env): ClientConfig {
  if (/^[^/]*\/\/([^/]*@)?[^/?@]*,[^/@]*(\/|$)/.test(url))
    throw new Error('give one host, not a list');
  // Of two parameters with one name, the driver takes the last.
  const given = Object.fromEntries(new URLSearchParams(url.split('?').slice(1).join('?')));
  for (const [name, variable, ...harmless] of UNSUPPORTED) {
    const value = given[name] || environment[variable];
    if (value && !harmless.includes(value))
      throw new Error(`the driver cannot honour ${given[name] ? name : variable}, so remove it`);
  }

  const withMode = (mode: string): ClientConfig =>
    parseIntoClientConfig(
      `${url}${url.includes('?') ? '&' : '?'}uselibpqcompat=true&sslmode=${mode}`,
    );
  const isLocal = isLocalHost(withMode('disable').host || environment.PGHOST || 'localhost');
  const mayBeClear = isLocal && !['1', 'true'].includes(given.ssl ?? '');
  const mode = given.sslmode || (mayBeClear ? environment.PGSSLMODE || 'disable' : 'verify-full');
  const settled = settle(mode, isLocal, !!given.sslrootcert);
  if (settled !== 'disable' && environment.PGSSLROOTCERT && !given.sslrootcert)
    throw new Error('the driver does not read PGSSLROOTCERT, so put sslrootcert=FILE in the URL');

  const config = withMode(settled);
  // Spelt out, so that neither PGSSLMODE nor NODE_TLS_REJECT_UNAUTHORIZED has a say.
  return {
    ...config,
    ssl: settled !== 'disable' && { rejectUnauthorized: true, ...(config.ssl as object) },
  };
}

function settle(mode: string, isLocal: boolean, hasRootCertificate: boolean): string {
  if (['disable', 'require', 'verify-full'].includes(mode)) return mode;
  if (mode === 'no-verify') return 'require';
  if (mode === 'verify-ca') return hasRootCertificate ? mode : 'verify-full';
  if (isLocal && ['allow', 'prefer'].includes(mode)) return 'disable';
  throw new Error(`sslmode must be verify-full, verify-ca, require or disable, not ${mode}`);
}

/** A path names the folder of a Unix socket. */
function isLocalHost(host: string): boolean {
  return isIPv4(host) ? host.startsWith('127.') : /^(\/|(localhost|\[?::1\]?)$)/i.test(host);
}
