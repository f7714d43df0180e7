/**
 * @fileoverview The worker's first lines, placed after TeaVM's Wasm loader or after the JavaScript build. One message
 * holds the Wasm module, or null, and the others are packets. An empty message back means "ready" or "packet received".
 */

/** A new worker that has no job for this long has time to warm up. */
const IDLE_MILLIS = 10;

const page = /** @type {!DedicatedWorkerGlobalScope} */ (/** @type {?} */ (self));

/** @type {{serve: !Function, warmUp: !Function}|undefined} */
let engine;

/** @type {!Object|undefined} A packet that came before the engine was up. */
let early;

let idle = 0;

/** @param {!Object} packet */
function take(packet) {
  clearTimeout(idle);
  page.postMessage(null);
  engine.serve(packet);
}

/**
 * @param {?Uint8Array} module
 * @return {!Promise<void>}
 */
async function begin(module) {
  engine = module ? (await TeaVM.wasmGC.load(module)).exports : {serve, warmUp};
  page.postMessage(null);
  // In a task of its own, because a trap within a promise would not reach the page as an error.
  setTimeout(() => {
    if (early) {
      take(early);
    }
    idle = setTimeout(engine.warmUp, IDLE_MILLIS);
  }, 0);
}

page.addEventListener('message', (event) => {
  const data = /** @type {!Object} */ (/** @type {!MessageEvent} */ (event).data);
  if ('module' in data) {
    begin(data['module']).catch((error) => page.postMessage(String(error)));
  } else if (engine) {
    take(data);
  } else {
    early = data;
  }
});
