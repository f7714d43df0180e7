/**
 * @fileoverview The worker's first lines, placed after TeaVM's Wasm loader or after the JavaScript build. The first
 * message holds the Wasm module, if any. An empty message back means "ready" or "packet received".
 */

/** A worker that has no job this soon has time to warm up. */
const IDLE_MILLIS = 10;

const page = /** @type {!DedicatedWorkerGlobalScope} */ (/** @type {?} */ (self));

/**
 * @param {?Uint8Array} module
 * @return {!Promise<void>}
 */
async function begin(module) {
  const engine = module ? (await TeaVM.wasmGC.load(module)).exports : {serve, warmUp};
  const idle = setTimeout(engine.warmUp, IDLE_MILLIS);
  page.addEventListener('message', (event) => {
    clearTimeout(idle);
    page.postMessage(null);
    engine.serve(/** @type {!MessageEvent} */ (event).data);
  });
}

page.addEventListener('message', (event) => {
  begin(/** @type {?Uint8Array} */ (/** @type {!MessageEvent} */ (event).data))
      .then(() => page.postMessage(null), (error) => page.postMessage(String(error)));
}, {once: true});
