// The service worker. Each build's files are in a folder named by their contents, so they never go
// stale, and the page itself comes from the network whenever there is one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = "APP_FOLDER";
// What the game needs. The coach's weights and the Chinese font are kept once the page has had them.
const FILES = [..."APP_MODULES".split(" "), "game2048_bg.wasm", "icon.svg"];
// Copies under other paths of the same host have caches of their own.
const PREFIX = `game2048 ${worker.registration.scope} `;
const CACHE = PREFIX + FOLDER;
// The parts of the weights are named by their own contents, and have a cache that outlives a build.
const PARTS = "WEIGHTS_PARTS".split(" ").map((path) => worker.registration.scope + path);
const PARTS_CACHE = `${PREFIX}weights`;
// A module is asked for with an `Origin`, and was stored without. Some hosts say that this matters.
const LOOKUP = { cacheName: CACHE, ignoreVary: true };
const PARTS_LOOKUP = { ...LOOKUP, cacheName: PARTS_CACHE };
const PATIENCE_MS = 3000;

/** @returns {Promise<void>} */
async function store() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request("index.html", { cache: "no-cache" }), ...FILES.map((file) => `${FOLDER}/${file}`)]);
  await worker.skipWaiting();
}

/**
 * @param {string} url
 * @returns {Promise<void>}
 */
async function keep(url) {
  if (url.startsWith(`${worker.registration.scope}${FOLDER}/`) && !(await caches.match(url, LOOKUP))) {
    await (await caches.open(CACHE)).add(new Request(url, { cache: "force-cache" }));
  }
  if (PARTS.includes(url) && !(await caches.match(url, PARTS_LOOKUP))) {
    const response = await fetch(url, { cache: "force-cache" });
    // It would be kept for good, so it must not be the page that a network shows in its place.
    if ((await (await response.clone().blob()).slice(0, 8).text()) === "2048PART") {
      await (await caches.open(PARTS_CACHE)).put(url, response);
    }
  }
}

/** @returns {Promise<void>} */
async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && ![CACHE, PARTS_CACHE].includes(name));
  await Promise.all(older.map((name) => caches.delete(name)));
  const parts = await caches.open(PARTS_CACHE);
  await Promise.all((await parts.keys()).filter(({ url }) => !PARTS.includes(url)).map((request) => parts.delete(request, LOOKUP)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const path = new URL(request.url).pathname.slice(new URL(worker.registration.scope).pathname.length);
  if (request.mode !== "navigate" || !["", "index.html"].includes(path)) {
    return (await caches.match(request, PARTS.includes(request.url) ? PARTS_LOOKUP : LOOKUP)) ?? fetch(request);
  }
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const page = await Promise.race([fresh, late]).catch(() => undefined);
  if (page && page.status < 500) {
    return page;
  }
  const stored = await caches.match("index.html", LOOKUP);
  // Made anew, since a host may have redirected `index.html`, and a navigation refuses that.
  return stored ? new Response(stored.body, stored) : fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", (event) => event.waitUntil(keep(String(event.data))));
