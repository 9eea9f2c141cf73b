import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What each layer of src/lib may import. ui/, routes/ and cli/ may import any of them. */
const ARROWS = {
  games: [],
  records: ['games'],
  bots: ['games'],
  storage: ['records', 'games'],
  analysis: ['records', 'bots', 'games'],
  net: [],
  table: ['net', 'records', 'games'],
  room: ['table', 'net', 'records', 'games'],
};
const LAYERS = [...Object.keys(ARROWS), 'ui', 'cli'];
const GAME_BLIND = ['table', 'room', 'records', 'storage'];
const HANDED_THEIR_WORLD = ['games', 'records', 'table', 'room', 'net'];
const TESTS = ['**/*.test.ts', 'tests/**'];

const arrows = Object.entries(ARROWS).map(([layer, allowed]) => ({
  files: [`src/lib/${layer}/**`],
  ignores: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\$lib/|(\\.\\./)+)(${LAYERS.filter((other) => other !== layer && !allowed.includes(other)).join('|')})/`,
            message: `${layer}/ may import only: ${allowed.join(', ') || 'itself'}.`,
          },
          { regex: '^(svelte|\\$app)(/|$)', message: 'Only ui/ and routes/ import Svelte.' },
          ...(GAME_BLIND.includes(layer)
            ? [{ regex: 'games/\\w+/', message: `${layer}/ knows no particular game.` }]
            : []),
        ],
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ['.svelte-kit', 'build', 'dist', 'src/lib/paraglide', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      // A fragment link needs no base path.
      'svelte/no-navigation-without-resolve': 'off',
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // svelte-check knows the names.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['src/**/*.{ts,svelte}', 'scripts/**/*.ts'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  arrows,
  {
    files: HANDED_THEIR_WORLD.map((layer) => `src/lib/${layer}/**`),
    ignores: [...TESTS, 'src/lib/net/platform/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'Date',
        'setTimeout',
        'setInterval',
        'performance',
        'crypto',
        'window',
        'document',
        'fetch',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
