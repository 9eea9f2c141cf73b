import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importRules } from './scripts/import-rules.js';

/** What each layer of src/lib may import. ui/, routes/ and cli/ may import any of them. */
const ARROWS = {
  core: [],
  language: [],
  games: ['core'],
  records: ['games', 'core'],
  bots: ['games', 'core'],
  storage: ['club', 'records', 'games', 'core'],
  analysis: ['records', 'bots', 'games', 'core'],
  practice: ['analysis', 'storage', 'records', 'bots', 'games', 'core'],
  net: ['core'],
  table: ['net', 'records', 'games', 'core'],
  room: ['table', 'net', 'records', 'games', 'core'],
  club: ['room', 'net', 'records', 'games', 'core'],
};
const HANDED_THEIR_WORLD = ['core', 'games', 'records', 'table', 'room', 'net', 'club'];
const TESTS = ['**/*.test.ts', 'tests/**'];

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
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: TESTS,
    plugins: { imports: importRules },
    rules: { 'imports/no-circles': 'error' },
  },
  {
    files: ['src/lib/**/*.{ts,svelte}'],
    ignores: TESTS,
    rules: { 'imports/layers': ['error', ARROWS], 'imports/game-homes': 'error' },
  },
  {
    files: Object.keys(ARROWS).map((layer) => `src/lib/${layer}/**/*.ts`),
    ignores: TESTS,
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(svelte|\\$app)(/|$)', message: 'Only ui/ and routes/ import Svelte.' }] },
      ],
    },
  },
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
