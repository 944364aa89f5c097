// Makes live-lanes-client-VERSION.tgz beside this file, from src/client and the engine.
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateDtsBundle } from 'dts-bundle-generator';
import { build } from 'esbuild';

const ENTRY = 'src/client/index.ts';
/** The little that is used of these is built in, as React Native's bundler would take each whole. */
const BUILT_IN = ['graphql/LICENSE', 'graphql-ws/LICENSE.md', '@preact/signals-core/LICENSE'];

const { version, keywords } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const folder = fs.mkdtempSync(join(tmpdir(), 'live-lanes-client-'));
const write = (name, text) => fs.writeFileSync(join(folder, name), text);
try {
  const [types] = generateDtsBundle(
    [{ filePath: ENTRY, output: { noBanner: true, exportReferencedTypes: false } }],
    { preferredConfigPath: 'src/client/tsconfig.json' },
  );
  for (const [format, letter] of [
    ['esm', 'm'],
    ['cjs', 'c'],
  ]) {
    const outfile = join(folder, `index.${letter}js`);
    await build({
      entryPoints: [ENTRY],
      outfile,
      format,
      bundle: true,
      target: 'es2022',
      minify: true,
      keepNames: true,
      supported: {
        'class-private-field': false,
        'class-private-method': false,
        'class-static-blocks': false,
      },
    });
    write(`index.d.${letter}ts`, types);
  }
  const entry = (letter) => ({ types: `./index.d.${letter}ts`, default: `./index.${letter}js` });
  const manifest = {
    name: 'live-lanes-client',
    version,
    description:
      'The scoring engine of Live Lanes, and a client for its API that survives outages.',
    keywords,
    main: './index.cjs',
    types: './index.d.cts',
    sideEffects: false,
    exports: {
      '.': { import: entry('m'), require: entry('c') },
      './schema.graphql': './schema.graphql',
      './package.json': './package.json',
    },
  };
  write('package.json', JSON.stringify(manifest, null, 2));
  write('schema.graphql', fs.readFileSync('schema/schema.graphql'));
  // Its links lead to the rest of the manual, which is not in the package.
  write(
    'README.md',
    fs.readFileSync('docs/clients.md', 'utf8').replace(/\[([^\]]+)\]\([^)]+\)/g, '$1'),
  );
  write(
    'THIRD-PARTY.txt',
    BUILT_IN.map((path) => `${path}\n\n${fs.readFileSync(join('node_modules', path))}`).join(
      '\n\n',
    ),
  );
  execFileSync('npm', ['pack', '--silent', folder], {
    stdio: 'inherit',
    shell: process.platform === 'win32',
  });
} finally {
  fs.rmSync(folder, { recursive: true, force: true });
}
