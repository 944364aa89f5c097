import type { Page } from 'playwright-core';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { openPage } from '../browser/browser';
import { ROOT, scratchPath } from '../support/files';
import { blocksOf } from './markdown';

/** Runs Relay's compiler, and then does the part of its Babel plugin: a document becomes an import. */
function compileRelay(folder: string) {
  const config = {
    src: '.',
    schema: 'schema.graphql',
    language: 'javascript',
    eagerEsModules: false,
  };
  writeFileSync(join(folder, 'relay.config.json'), JSON.stringify(config));
  copyFileSync(join(ROOT, 'schema/schema.graphql'), join(folder, config.schema));
  execFileSync(join(ROOT, 'node_modules/.bin/relay-compiler'), { cwd: folder });
  const file = join(folder, 'main.js');
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(
      /graphql`\s*\w+ (\w+)[^`]*`/g,
      "require('./__generated__/$1.graphql.js')",
    ),
  );
}

/** Bundles `main` with the recipes, each saved under the name in its first line. */
function bundle(main: string) {
  const resolveDir = dirname(scratchPath());
  for (const recipe of ['clients', 'recipes'].flatMap((doc) => blocksOf(`docs/${doc}.md`, 'js'))) {
    writeFileSync(join(resolveDir, /^\/\/ (\S+)/.exec(recipe)![1]!), recipe);
  }
  const entryPoints = [join(resolveDir, 'main.js')];
  writeFileSync(entryPoints[0]!, main);
  if (main.includes('./relay.js')) compileRelay(resolveDir);
  const nodePaths = [join(ROOT, 'node_modules')];
  const alias = { 'live-lanes-client': join(ROOT, 'src/client/index.ts') };
  return buildSync({ entryPoints, alias, nodePaths, bundle: true, write: false }).outputFiles[0]!
    .text;
}

const scripts = new WeakMap<Page, string>();

/** As if the app had been killed. */
export async function runRecipeAgain(page: Page) {
  await page.reload();
  await page.evaluate(scripts.get(page)!);
}

/** Runs `main` in a browser, with `client` connected to the server as the docs say. */
export async function runRecipe(url: string, main: string, token = '') {
  const page = await openPage(`${url}/healthz`, undefined, { isOurs: false });
  scripts.set(
    page,
    bundle(`import { connect } from 'live-lanes-client';
      const options = { url: '${url}/graphql', token: '${token}' };
      ${/\bclient\b/.test(main) ? 'const client = connect(options);' : ''}
      ${main}`),
  );
  await page.evaluate(scripts.get(page)!);
  return page;
}

export const SHOW_SCORE = `client.subscribe('subscription { scoreUpdated(lane: 7) { game { score } } }', {},
  ({ scoreUpdated }) => (document.body.textContent = 'Score ' + scoreUpdated.game.score));`;
