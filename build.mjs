// Compiles the server and bundles the pages into dist/. With --if-stale, only after a change.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const STAMP = 'dist/.built';
const INPUTS = ['src', 'schema', 'build.mjs', 'package.json', 'tsconfig.json'];

function filesIn(path) {
  if (!fs.statSync(path).isDirectory()) return [path];
  return [path, ...fs.readdirSync(path, { recursive: true }).map((name) => join(path, name))];
}

function isStale() {
  const built = fs.statSync(STAMP, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return INPUTS.flatMap(filesIn).some((file) => fs.statSync(file).mtimeMs > built);
}

function compileServer() {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  if (spawnSync(process.execPath, [tsc], { stdio: 'inherit' }).status !== 0) process.exit(1);
  fs.chmodSync('dist/cli/main.js', 0o755);
}

/** A page is a folder of src/web/pages with a script named after it. */
async function bundlePages() {
  const { build } = await import('esbuild');
  const entryPoints = fs
    .readdirSync('src/web/pages')
    .map((name) => `src/web/pages/${name}/${name}.tsx`);
  const options = {
    entryNames: '[name]',
    outdir: 'dist/web/assets',
    bundle: true,
    minify: true,
    // The browser of many televisions from 2020 and 2021, which are never updated; and old phones'.
    target: ['chrome68', 'ios15'],
    loader: { '.graphql': 'text', '.woff2': 'file', '.woff': 'file' },
    legalComments: 'linked',
    logLevel: 'warning',
  };
  await build({ ...options, entryPoints });
  await build({ ...options, entryPoints: ['src/web/roster/workbook.ts'], format: 'esm' });
  // The typeface's licence asks to go wherever the typeface does.
  fs.copyFileSync(
    'node_modules/@fontsource/barlow-semi-condensed/LICENSE',
    'dist/web/assets/barlow.LEGAL.txt',
  );
}

if (!process.argv.includes('--if-stale') || isStale()) {
  fs.rmSync('dist', { recursive: true, force: true });
  compileServer();
  await bundlePages();
  fs.writeFileSync(STAMP, '');
}
