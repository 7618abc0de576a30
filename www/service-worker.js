/**
 * Keeps the built site playable offline.
 *
 * The page always comes from the network if it can, and names a folder of its own build. So a
 * returning player gets a new release whole, on their next load, and no page is ever reloaded.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Caches are shared with every other site on the origin, and with other copies of this one. */
const CACHE_PREFIX = `wasm-snake:${worker.registration.scope}:`;
const CACHE = CACHE_PREFIX + BUILD_ID;
const PAGE = worker.registration.scope;
/** A connection this slow is treated as none. */
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET") return;
  if (address === PAGE || address === `${PAGE}index.html`) event.respondWith(page());
  else if (address.startsWith(`${PAGE}build-`)) event.respondWith(buildFile(event.request));
});

async function install() {
  const html = await fetch(PAGE, { cache: "no-cache" });
  // In the middle of a deploy the host may serve another build's page. The browser tries again.
  if (!(await html.clone().text()).includes(BUILD_ID))
    throw new Error("The page is of another build");
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD_FILES);
  await cache.put(PAGE, html);
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE,
  );
  // The build before this one stays, for the tabs that are still playing it.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function page() {
  const online = fetch(PAGE, { cache: "no-cache" }).catch(() => undefined);
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([online, tooSlow]);
  if (fresh?.ok) return fresh;
  return (await caches.match(PAGE, { cacheName: CACHE })) ?? (await online) ?? Response.error();
}

/** @param {Request} request */
async function buildFile(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}
