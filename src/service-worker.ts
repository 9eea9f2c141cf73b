/// <reference no-default-lib="true"/>
/// <reference lib="esnext" />
/// <reference lib="webworker" />
import { cleanupOutdatedCaches, PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { base, build, files, version } from '$service-worker';

declare const self: ServiceWorkerGlobalScope;

const page = `${base}/`;

// Not `precacheAndRoute`, which deletes the last release's files on activation, while other tabs still run it.
const precache = new PrecacheController();
precache.addToCacheList([
  // A built file has its hash in its name.
  ...build.map((url) => ({ url, revision: null })),
  ...[page, ...files].map((url) => ({ url, revision: version })),
]);
registerRoute(new PrecacheRoute(precache));
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith(`${page}_app/immutable/`),
  async ({ request }) => (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request),
);
cleanupOutdatedCaches();

// Routes live in the fragment, so only the one page is ours, whatever its query.
const ownPage = new RegExp(`^${page.replace(/[^\w/]/g, '\\$&')}(index\\.html)?(\\?|$)`);
registerRoute(new NavigationRoute(precache.createHandlerBoundToURL(page), { allowlist: [ownPage] }));

/** A page that has just started runs this release. If it is the only one, nobody needs an earlier release's files. */
async function dropEarlierReleases(event: ExtendableEvent): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window' });
  // The next release's files are in the same cache.
  const { installing, waiting } = self.registration;
  if (pages.length === 1 && !installing && !waiting) await precache.activate(event);
}

self.addEventListener('install', (event) => void precache.install(event));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
  if (event.data?.type === 'PAGE_STARTED') event.waitUntil(dropEarlierReleases(event));
});
