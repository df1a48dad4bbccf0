/** The cache that keeps the site for use offline, as the page and the service worker both name it. */

/** Several copies of the site may share an origin, under different paths. */
export function cachePrefix(site: URL | string): string {
  return `guesswork ${String(site)} `;
}

/** Adds a file of the assets' folder that the service worker does not fetch in advance. */
export async function keepOffline(assets: URL, name: string, text: string): Promise<void> {
  const site = new URL("../", assets);
  try {
    const cache = await caches.open(cachePrefix(site) + assets.href.slice(site.href.length, -1));
    await cache.put(new URL(name, assets), new Response(text));
  } catch {
    // Over plain HTTP, or with storage blocked, the page works while it is online.
  }
}
