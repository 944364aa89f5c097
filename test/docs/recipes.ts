import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { openPage } from '../browser/browser';
import { socketUrl } from '../support/clients';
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
  const file = join(folder, 'relay.js');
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
  for (const recipe of ['js', 'jsx'].flatMap((language) =>
    ['clients', 'recipes'].flatMap((doc) => blocksOf(`docs/${doc}.md`, language)),
  )) {
    writeFileSync(join(resolveDir, /^\/\/ (\S+)/.exec(recipe)![1]!), recipe);
  }
  if (main.includes('./relay.js')) compileRelay(resolveDir);
  const nodePaths = [join(ROOT, 'node_modules')];
  const stdin = { contents: main, resolveDir, loader: 'jsx' } as const;
  return buildSync({ stdin, nodePaths, bundle: true, write: false, jsx: 'automatic' })
    .outputFiles[0]!.text;
}

/** Runs `main` in a browser, with `client` connected to the server as the docs say. */
export async function runRecipe(url: string, main: string, token = '') {
  const page = await openPage(`${url}/healthz`, undefined, { isOurs: false });
  await page.evaluate(
    bundle(`import { connect } from './connect.js';
      const client = connect('${socketUrl(url)}', '${token}');
      ${main}`),
  );
  return page;
}
