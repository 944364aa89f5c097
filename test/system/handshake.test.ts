import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { blocksOf } from '../docs/markdown';
import { socketUrl } from '../support/clients';
import { ROOT } from '../support/files';
import { startTestService } from '../support/service';

const CLIENTS = {
  'the client': `import { Link } from './src/client/link';
    export const connect = (url) => new Link(url, () => []).client;`,
  'the manual’s recipe': blocksOf('docs/clients.md', 'js').find((block) =>
    block.startsWith('// connect.js'),
  ),
};

test.each(Object.entries(CLIENTS))(
  '%s, in Node, tries again after cutting a handshake short',
  async (_name, source) => {
    const { url } = await startTestService();
    const contents = `${source}
      const client = (globalThis.client = connect('${socketUrl(url)}'));
      client.iterate({ query: '{ __typename }' }).next()
        .then(({ value }) => (console.log(tries, value.data.__typename), process.exit()));`;
    const impatient = `globalThis.tries = 0;
      globalThis.WebSocket = class extends require('ws') {
        constructor(...args) {
          super(...args);
          if (++tries === 1) queueMicrotask(() => globalThis.client.terminate());
        }
      };`;
    const { text } = buildSync({
      stdin: { contents, resolveDir: ROOT },
      banner: { js: impatient },
      bundle: true,
      minify: true,
      write: false,
    }).outputFiles[0]!;
    const { stdout } = await promisify(execFile)(process.execPath, ['-e', text], { cwd: ROOT });
    expect(stdout).toBe('2 Query\n');
  },
);
