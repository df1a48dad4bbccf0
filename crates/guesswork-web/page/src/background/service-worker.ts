/** Keeps a copy of the whole site, so that it works offline after one visit. */

declare const self: ServiceWorkerGlobalScope;
/** Both come from the build. The first changes whenever any file does. */
declare const ASSETS: string;
declare const FILES: readonly string[];

// Several copies of the site may share an origin, under different paths.
const PREFIX = `guesswork ${self.registration.scope} `;
const CACHE = PREFIX + ASSETS;
const HOME = new URL("./", self.location.href).pathname;
const PATIENCE_MS = 1500;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  // Files outside the assets' folder keep their names from one build to the next.
  await cache.addAll(
    FILES.map(
      (file) => new Request(file, { cache: file.startsWith(ASSETS) ? "default" : "no-cache" }),
    ),
  );
}

/** A new version takes over only once the old one's tabs are closed, so their files can go. */
async function activate(): Promise<void> {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The page itself comes from the network while that is quick, so that a reload finds a new version. */
async function respond(request: Request): Promise<Response> {
  const isHome = [HOME, `${HOME}index.html`].includes(new URL(request.url).pathname);
  const kept = await caches.match(isHome ? HOME : request, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  if (!isHome) return kept;
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request).catch(() => undefined), patience]);
  return fresh?.ok ? fresh : kept;
}

self.addEventListener("install", (event) => {
  event.waitUntil(install());
});
self.addEventListener("activate", (event) => {
  event.waitUntil(activate());
});
self.addEventListener("fetch", (event) => {
  event.respondWith(respond(event.request));
});

export {};
