import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

/** Imports run one way: each folder of src may import only the folders listed for it. */
const LAYERS = {
  scoring: [],
  game: ['scoring'],
  league: ['game', 'scoring'],
  store: ['league', 'game', 'scoring'],
  pubsub: [],
  center: ['league', 'game', 'scoring', 'store/contract', 'pubsub/pubsub.ts'],
  api: ['center', 'league', 'game', 'scoring'],
  server: ['api', 'center', 'game'],
  cli: ['server', 'center', 'league', 'game', 'scoring', 'store', 'pubsub'],
};
const SHARED = ['refusal.ts', 'checks.ts', 'quote.ts', 'one-for.ts'];

const zones = [
  ...Object.entries(LAYERS).map(([layer, below]) => [layer, [layer, ...below, ...SHARED]]),
  ...['index.ts', ...SHARED].map((file) => [
    file,
    file === 'index.ts' ? ['scoring', ...SHARED] : SHARED,
  ]),
  ['web', ['web', 'league', 'game', 'scoring', ...SHARED]],
].map(([target, allowed]) => ({
  target: `src/${target}`,
  from: 'src',
  except: allowed,
  message: 'Imports run one way: see docs/architecture.md.',
}));

export default defineConfig(
  globalIgnores(['dist', 'coverage', 'schema/documents.ts']),
  js.configs.recommended,
  ts.configs.recommended,
  { files: ['**/*.mjs'], languageOptions: { globals: { process: 'readonly' } } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    plugins: { 'import-x': importX },
    languageOptions: { parserOptions: { projectService: true } },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [
        createNodeResolver({ extensions: ['.ts', '.tsx'], extensionAlias: { '.js': ['.ts'] } }),
      ],
    },
    rules: {
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones }],
    },
  },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] } },
  {
    files: ['src/scoring/**', 'src/game/**', 'src/league/**', 'src/*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^[^.]', message: 'The rules are pure, and use no packages.' }] },
      ],
    },
  },
);
