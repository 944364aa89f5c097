import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

/** Imports run one way: each folder of src may import only the folders listed for it. */
const RULES = ['league', 'match', 'game', 'scoring', 'refusal'];
const ALL_RULES = ['tournament', 'equipment', ...RULES];
const LAYERS = {
  refusal: [],
  scoring: RULES.slice(4),
  game: RULES.slice(3),
  match: RULES.slice(2),
  league: RULES.slice(1),
  tournament: RULES.slice(1),
  equipment: RULES.slice(1),
  store: ALL_RULES,
  pubsub: [],
  text: [],
  app: [...ALL_RULES, 'store/contract', 'pubsub/pubsub.ts'],
  api: ['app', ...ALL_RULES],
  server: ['api', 'app', 'game', 'refusal'],
  cli: ['bridge', 'client', 'server', 'app', 'store', 'pubsub', 'text', ...ALL_RULES],
  client: ['index.ts', ...RULES.slice(1)],
  bridge: ['client', 'equipment', 'game', 'scoring', 'refusal'],
  web: ['client', 'text', ...ALL_RULES],
  'index.ts': RULES.slice(3),
};

/** Within these, each part may import only the parts before it. */
const ORDERS = {
  app: [
    ...[
      'ids.ts',
      'days.ts',
      'observer.ts',
      'queues.ts',
      'paging.ts',
      'game-loader.ts',
      'access',
      'live',
    ],
    ...[
      'season-loader.ts',
      'tournament-loader.ts',
      'history',
      'commit',
      'lanes',
      'players',
      'records',
      'tokens',
      'leagues',
      'matches',
      'tournaments',
      'privacy.ts',
      'erasure',
    ],
    ...['games', 'readings', 'scores', 'pairs.ts', 'app.ts'],
  ],
  web: [
    'browser',
    'ui',
    'connection',
    'shell',
    'history',
    'bowling',
    'devices',
    'roster',
    'tournament',
    'scoring',
    'record',
  ],
  server: [
    ...['settings.ts', 'telemetry.ts', 'limits', 'errors.ts', 'access', 'operations', 'answers'],
    ...['pipeline.ts', 'http', 'socket', 'server.ts'],
  ],
};

const message = 'Imports run one way: see docs/architecture.md.';
const zones = [
  ...Object.entries(LAYERS).map(([layer, below]) => ({
    target: `src/${layer}`,
    from: 'src',
    except: [layer, ...below],
    message,
  })),
  ...readdirSync('src/web/pages').map((page) => ({
    target: `src/web/pages/${page}`,
    from: 'src/web/pages',
    except: [page],
    message,
  })),
  ...Object.entries(ORDERS).flatMap(([layer, parts]) =>
    parts.map((part, index) => ({
      target: `src/${layer}/${part}`,
      from: `src/${layer}`,
      except: parts.slice(0, index + 1),
      message,
    })),
  ),
];

export default defineConfig(
  globalIgnores(['dist', 'coverage', '**/*.generated.ts']),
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
      'import-x/no-duplicates': ['error', { 'prefer-inline': true }],
      'import-x/no-restricted-paths': ['error', { zones }],
    },
  },
  {
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: [...ALL_RULES.map((layer) => `src/${layer}/**`), 'src/index.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^[^.]', message: 'The rules are pure, and use no packages.' }] },
      ],
    },
  },
);
