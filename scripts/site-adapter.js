import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import adapter from '@sveltejs/adapter-static';
import { previewTags } from './link-preview.js';
import { guardStart } from './start-guard.js';

/** Only the app's own files and inline scripts run. The one way out is a WebSocket, since a player may name any broker. */
export function policyFor(html) {
  const hashes = [...html.matchAll(/<script>([^]*?)<\/script>/g)].map(
    ([, script]) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  return [
    "default-src 'none'",
    `script-src 'self' ${hashes.join(' ')}`,
    "style-src 'self'",
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' blob: data:",
    "font-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    "connect-src 'self' ws: wss:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** What a phone in a room fetches ahead, where it has no service worker to do that. */
function hashedFilesIn(folder) {
  return readdirSync(`${folder}/_app/immutable`, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.includes('.'))
    .map((path) => `./_app/immutable/${path.replaceAll('\\', '/')}`);
}

/** The static adapter, with a page that works under any base path and carries its Content-Security-Policy. */
export function siteAdapter(folder) {
  const inner = adapter({ pages: folder });
  return {
    ...inner,
    async adapt(builder) {
      await inner.adapt(builder);
      const page = `${folder}/index.html`;
      // Kit links its files from the root of the host.
      const html = guardStart(readFileSync(page, 'utf8').replaceAll('"/_app/', '"./_app/'));
      writeFileSync(
        page,
        html.replace(
          /<meta charset[^>]*>/,
          `$&\n    <meta http-equiv="Content-Security-Policy" content="${policyFor(html)}" />\n    ${previewTags(process.env.SITE_URL)}`,
        ),
      );
      writeFileSync(`${folder}/_app/files.json`, JSON.stringify(hashedFilesIn(folder)));
      // Without it, GitHub Pages drops every folder whose name starts with an underscore.
      writeFileSync(`${folder}/.nojekyll`, '');
    },
  };
}
