// The service worker: it keeps the site's files, so that the site works offline after one visit.
// The build fills in their names, and a version that changes with any of them.

const PREFIX = `chess-tutor ${location.pathname} `;
const CACHE = `${PREFIX}@VERSION@`;
const KEPT = ['./', ...'@FILES@'.split(' ')];

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(KEPT.map((name) => new Request(name, { cache: 'no-cache' })));
  // A page has loaded all that it needs by the time that it registers this, so a new version need not wait for it.
  await scope.skipWaiting();
}

async function dropOldFiles() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function fromCache(request) {
  const cache = await caches.open(CACHE);
  return (await cache.match(request, { ignoreSearch: true })) ?? fetch(request);
}

scope.addEventListener('install', (event) => event.waitUntil(keepFiles()));
scope.addEventListener('activate', (event) => event.waitUntil(dropOldFiles()));
scope.addEventListener('fetch', (event) => event.respondWith(fromCache(event.request)));
