/**
 * @fileoverview Keeps one whole release of the site for use offline. The build puts `RELEASE` ahead of this text.
 * A release is installed completely or not at all, and its code has names that no other release shares.
 */

const worker = /** @type {!ServiceWorkerGlobalScope} */ (/** @type {?} */ (self));
const scope = worker.registration.scope;

/** Copies of Cordon under other paths of the origin have caches of their own. */
const PREFIX = `cordon ${scope} `;
const CACHE = PREFIX + RELEASE.version;
const PAGE = 'index.html';

/** A file with its hash in its name never changes, so the copy that the page has just fetched will do. */
const HASHED = /-[0-9a-f]{12}\./;

/**
 * @param {string} name
 * @param {string} cache How to treat the browser's HTTP cache.
 * @return {!Promise<!Response>}
 */
async function download(name, cache) {
  const response = await fetch(name, {cache});
  if (!response.ok) {
    throw new Error(`${name}: ${response.status}`);
  }
  // Read at once: a browser opens only a few connections to a host, and an unread body keeps one.
  return new Response(await response.blob(), response);
}

/** @return {!Promise<!Response>} This release's page. A host may still be serving that of another. */
async function downloadPage() {
  for (const [name, cache] of [['./', 'force-cache'], [PAGE, 'reload']]) {
    const text = await download(name, cache).then((response) => response.text(), () => '');
    if (text.includes(RELEASE.version)) {
      return new Response(text, {headers: {'Content-Type': 'text/html; charset=utf-8'}});
    }
  }
  throw new Error(`${PAGE} is not of release ${RELEASE.version}`);
}

/**
 * A page on the JavaScript build says so in this worker's address. The browser also installs updates with no page to ask.
 * @return {!Promise<string>} The file of the one solver that this browser runs.
 */
async function solverFile() {
  if (worker.location.search || typeof WebAssembly !== 'object') {
    return RELEASE.script;
  }
  const module = await (await download(RELEASE.wasm, 'force-cache')).arrayBuffer();
  return WebAssembly.validate(module) ? RELEASE.wasm : RELEASE.script;
}

/** @return {!Promise<void>} */
async function install() {
  const files = [...RELEASE.files, await solverFile()];
  const responses = await Promise.all(
      [downloadPage(), ...files.map((name) => download(name, HASHED.test(name) ? 'force-cache' : 'no-cache'))]);
  const cache = await worker.caches.open(CACHE);
  await Promise.all([PAGE, ...files].map((name, i) => cache.put(name, responses[i])));
  await worker.skipWaiting();
}

/** @return {!Promise<void>} */
async function activate() {
  // The release before this one stays, for a page of it that is still loading.
  const others = (await worker.caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => worker.caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {string} name
 * @return {!Promise<string>} A stored file as the single file holds it. Of the page that is only the stretch which
 *     they share, and a Wasm module is in base64. In place of the solver that is not stored, a worker fails to start.
 */
async function storedText(name) {
  const response = await (await worker.caches.open(CACHE)).match(name);
  if (!response) {
    return name === RELEASE.script ? 'throw new Error("no JavaScript build")' : '';
  }
  if (name === PAGE) {
    return (await response.text()).split('<!--shared-->')[1];
  }
  if (!name.endsWith('.wasm')) {
    return response.text();
  }
  let binary = '';
  for (const byte of new Uint8Array(await response.arrayBuffer())) {
    binary += String.fromCharCode(byte);
  }
  return btoa(binary);
}

/** @return {!Promise<!Response>} The app in one file, put together from the stored parts. */
async function singleFile() {
  // Every second piece is the name of a part.
  const pieces = (await storedText(RELEASE.outline)).split(/<!--#part (.+?)-->/);
  const texts = await Promise.all(pieces.map((piece, i) => i % 2 ? storedText(piece) : piece));
  return new Response(texts.join(''), {headers: {'Content-Type': 'text/html; charset=utf-8'}});
}

/**
 * @param {!Request} request
 * @return {!Promise<!Response>}
 */
async function respond(request) {
  const name = request.url.slice(scope.length).split(/[?#]/)[0] || PAGE;
  if (name === 'cordon.html') {
    const whole = await fetch(request).catch(() => null);
    return whole?.ok ? whole : singleFile();
  }
  const current = await worker.caches.open(CACHE);
  return await current.match(name) ?? await worker.caches.match(request) ?? fetch(request);
}

worker.addEventListener('install', (event) => /** @type {!ExtendableEvent} */ (event).waitUntil(install()));
worker.addEventListener('activate', (event) => /** @type {!ExtendableEvent} */ (event).waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  const fetching = /** @type {!FetchEvent} */ (event);
  if (fetching.request.method === 'GET' && fetching.request.url.startsWith(scope)) {
    fetching.respondWith(respond(fetching.request));
  }
});
