// The service worker. Each release has a cache of its own, which counts once it holds START. Pages come
// from the oldest that counts, until the home screen says that no game is under way.

// pocket/release.py fills this in.
const RELEASE = { name: "", pages: [""], files: { "": "" } };

/**
 * @typedef {{waitUntil: (work: Promise<unknown>) => void, respondWith: (answer: Promise<Response>) => void,
 *   request: Request, data: {betweenGames: boolean}, ports: MessagePort[]}} Happening
 * @typedef {{registration: ServiceWorkerRegistration, skipWaiting: () => Promise<void>,
 *   clients: {claim: () => Promise<void>, matchAll: () => Promise<unknown[]>},
 *   addEventListener: (type: string, listener: (event: Happening) => void) => void}} Scope
 */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));
const START = "index.html";
// One host may have several copies, under different paths.
const HERE = worker.registration.scope;
const OWN = `${HERE} ${RELEASE.name}`;

const releases = async () => (await caches.keys()).filter((name) => name.startsWith(`${HERE} `));
/** @param {string} cacheName */
const counts = async (cacheName) => Boolean(await caches.match(START, { cacheName }));

/** A host that is half-way through an upload has files of two releases. @param {string} path @param {string} [integrity] */
async function download(path, integrity) {
  const response = await fetch(path, integrity ? { integrity } : { cache: "no-cache" });
  const body = await response.blob();
  if (!response.ok || !(integrity || (await body.text()).includes(RELEASE.name)))
    throw new Error(`${path} is not of ${RELEASE.name}`);
  // Made anew, as a browser shows no stored page that came by a redirect.
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return { path, response: new Response(body, { headers }) };
}

async function keepRelease() {
  if (await counts(OWN)) return;
  const files = await Promise.all([
    ...Object.entries(RELEASE.files).map(([path, digest]) => download(`${RELEASE.name}/${path}`, digest)),
    ...RELEASE.pages.map((path) => download(path)),
  ]);
  await caches.delete(OWN);
  const cache = await caches.open(OWN);
  for (const last of [false, true]) {
    const some = files.filter(({ path }) => (path === START) === last);
    await Promise.all(some.map(({ path, response }) => cache.put(path, response)));
  }
}

/** An older release's files stay for as long as a page might be using them. Says whether any gave way. */
async function retireOlder() {
  const [all, pages] = await Promise.all([releases(), worker.clients.matchAll()]);
  let retired = false;
  for (const name of all.slice(0, all.indexOf(OWN))) {
    if (await (await caches.open(name)).delete(START)) retired = true;
    else if (pages.length <= 1) await caches.delete(name);
  }
  return retired;
}

/** @param {Request} request */
async function answer(request) {
  const path = request.url.slice(HERE.length).replace(/[?#].*/, "") || START;
  // Only one release has a file of this name.
  if (path.includes("/")) return caches.match(path);
  for (const cacheName of await releases())
    if (await counts(cacheName))
      return caches.match(path.includes(".") ? path : `${path}.html`, { cacheName });
  return undefined;
}

worker.addEventListener("install", (event) =>
  event.waitUntil(keepRelease().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HERE)) return;
  const kept = answer(request).catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});
worker.addEventListener("message", (event) => {
  const state = keepRelease()
    .then(async () => (event.data.betweenGames && (await retireOlder()) ? "renewed" : "kept"))
    .catch(() => "not_kept");
  event.waitUntil(state.then((word) => event.ports[0].postMessage(word)));
});
