import { siteAdapter } from './scripts/site-adapter.js';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: { runes: true },
  kit: {
    adapter: siteAdapter('build'),
    // Routes live in the fragment, so one build works on any static host and under any base path.
    router: { type: 'hash' },
    // A cached network.json would hide the server's own.
    serviceWorker: { register: false, files: (file) => !['network.json', 'preview.jpg'].includes(file) },
    typescript: {
      config: (config) => ({
        ...config,
        include: [...config.include.filter((path) => !path.startsWith('../test')), '../scripts/**/*.ts'],
        exclude: [...config.exclude, '../src/**/*.test.ts'],
      }),
    },
  },
};
