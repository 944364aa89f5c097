import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { buildSync } from 'esbuild';
import { socketUrl } from '../support/clients';
import { ROOT } from '../support/files';
import { startTestService } from '../support/service';

test('the client, in Node, tries again after cutting a handshake short', async () => {
  const { url } = await startTestService();
  const contents = `import { Link } from './src/client/link';
      const client = (globalThis.client = new Link('${socketUrl(url)}', () => []).client);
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
});
