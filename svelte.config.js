import { readFileSync, writeFileSync } from 'node:fs';
import adapter from '@sveltejs/adapter-static';

/** Kit writes the one page with absolute links to its files, which would tie it to the root of a host. */
function relocatable(pages) {
  const inner = adapter({ pages });
  return {
    ...inner,
    async adapt(builder) {
      await inner.adapt(builder);
      const page = `${pages}/index.html`;
      writeFileSync(page, readFileSync(page, 'utf8').replaceAll('"/_app/', '"./_app/'));
    },
  };
}

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: { runes: true },
  kit: {
    adapter: relocatable('build'),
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
