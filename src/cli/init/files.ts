import { join } from 'node:path';
import { serveOptions } from '../settings';

export const MAIN = join(__dirname, '../main.js');

/** Every setting of `serve`, with those that have no value here as comments. */
export function settingsFile(values: Readonly<Record<string, string>>): string {
  const all = [
    {
      envVar: 'LIVE_LANES_STAFF_TOKEN',
      description: 'the key to everything. If it changes, every device must pair again',
    },
    { envVar: 'TZ', description: "the centre's time zone" },
    ...serveOptions(),
  ] as {
    envVar?: string;
    description: string;
    defaultValue?: string | number | boolean | string[];
  }[];
  const paragraphs = all.flatMap(({ envVar = '', description, defaultValue = '' }) => {
    const value = values[envVar];
    const line =
      value === undefined ? `# ${envVar}=${String(defaultValue)}` : `${envVar}=${quoted(value)}`;
    return envVar
      ? `# ${description.replace(/^./, (first) => first.toUpperCase())}.\n${line}\n`
      : [];
  });
  return [
    '# The settings of Live Lanes. After a change: sudo systemctl restart live-lanes\n',
    ...paragraphs,
  ].join('\n');
}

function quoted(value: string): string {
  const mark = /^[\w./:-]+$/.test(value)
    ? ''
    : (["'", '"', '`'].find((each) => !value.includes(each)) ?? '');
  return mark + value + mark;
}

export function unitFile(config: string, user: string, port: number): string {
  const word = (text: string): string =>
    /^[\w./@-]+$/.test(text) ? text : JSON.stringify(text).replace(/[%$]/g, '$&$&');
  return `[Unit]
Description=Live Lanes
Wants=network-online.target
After=network-online.target postgresql.service
StartLimitIntervalSec=0

[Service]
User=${user}
ExecStart=${[process.execPath, MAIN, 'serve', '--config', config].map(word).join(' ')}
Restart=always
RestartSec=2
UMask=0077
NoNewPrivileges=true
${port < 1024 ? 'AmbientCapabilities=CAP_NET_BIND_SERVICE\n' : ''}
[Install]
WantedBy=multi-user.target
`;
}
