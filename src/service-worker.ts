/// <reference no-default-lib="true"/>
/// <reference lib="esnext" />
/// <reference lib="webworker" />
import { cleanupOutdatedCaches, createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { base, build, files, version } from '$service-worker';

declare const self: ServiceWorkerGlobalScope;

const page = `${base}/`;

precacheAndRoute([
  // A built file has its hash in its name.
  ...build.map((url) => ({ url, revision: null })),
  ...[page, ...files].map((url) => ({ url, revision: version })),
]);
cleanupOutdatedCaches();

// Routes live in the fragment, so only the one page is ours, whatever its query.
const ownPage = new RegExp(`^${page.replace(/[^\w/]/g, '\\$&')}(index\\.html)?(\\?|$)`);
registerRoute(new NavigationRoute(createHandlerBoundToURL(page), { allowlist: [ownPage] }));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
