/**
 * Keeps the built site playable offline.
 *
 * The page comes from the network if it can, and names a folder of its own build. So a returning
 * player gets a new release whole, on their next load, and no page is ever reloaded.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const FOLDER = worker.registration.scope;
/** Some hosts serve nothing at a folder's own address. */
const PAGE = `${FOLDER}index.html`;
/** Caches are shared with every other site on the origin, and with other copies of this one. */
const CACHE_PREFIX = `wasm-snake:${FOLDER}:`;
const CACHE = CACHE_PREFIX + BUILD_ID;
/** A connection this slow is treated as none. */
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname;
  if (request.method !== "GET") return;
  if (address.startsWith(`${FOLDER}build-`)) event.respondWith(buildFile(request));
  else if (request.mode === "navigate" && [FOLDER, PAGE].includes(address)) {
    event.respondWith(page(request));
  }
});

async function install() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  const html = await response.text();
  // In the middle of a deploy the host may serve another build's page. The browser tries again.
  if (!html.includes(BUILD_ID)) throw new Error("The page is of another build");
  await Promise.all(BUILD_FILES.map(keep));
  // A copy, because a browser refuses to navigate to a response that followed a redirect.
  await (await caches.open(CACHE)).put(PAGE, new Response(html, response));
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

/**
 * The host's page if it and its files arrive in time, otherwise the cached one.
 * @param {Request} request
 */
async function page(request) {
  const online = fetch(request, { cache: "no-cache" });
  /** @type {Promise<never>} */
  const tooSlow = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  try {
    return await Promise.race([online.then(withItsFiles), tooSlow]);
  } catch {
    return (await caches.match(PAGE, { cacheName: CACHE })) ?? online;
  }
}

/**
 * Resolves to a page once all that it needs to start is in the cache.
 * @param {Response} response
 */
async function withItsFiles(response) {
  // The browser follows a redirect itself, as it would with no worker.
  if (response.type === "opaqueredirect") return response;
  if (!response.ok) throw new Error("The page is missing");
  const html = await response.clone().text();
  const files = html.match(/build-[0-9a-f]{12}\/[^"]+/g) ?? [];
  if (!html.includes(BUILD_ID)) await Promise.all(files.map(keep));
  return response;
}

/**
 * Puts a file in this build's cache.
 * @param {string} path
 */
async function keep(path) {
  const response = await buildFile(path);
  // Some hosts answer with a page of their own for a missing file.
  if (!response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) {
    throw new Error(`${path} is missing`);
  }
  await (await caches.open(CACHE)).put(path, response);
}

/** @param {RequestInfo} request */
async function buildFile(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}
