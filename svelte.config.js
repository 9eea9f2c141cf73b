import { siteAdapter } from './scripts/site-adapter.js';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: { runes: true },
  kit: {
    adapter: siteAdapter('build'),
    // Routes live in the fragment, so one build works on any static host and under any base path.
    router: { type: 'hash' },
    serviceWorker: { register: false },
    typescript: {
      config: (config) => ({
        ...config,
        include: [...config.include.filter((path) => !path.startsWith('../test')), '../scripts/**/*.ts'],
        exclude: [...config.exclude, '../src/**/*.test.ts'],
      }),
    },
  },
};
