/**
 * @fileoverview The worker's first lines, placed after TeaVM's Wasm loader or after the JavaScript build. The first
 * message holds the Wasm module, if any. An empty message back means "ready" or "packet received".
 */

/** @param {!MessageEvent} event */
self.onmessage = async (event) => {
  const module = /** @type {?Uint8Array} */ (event.data);
  try {
    const handle = module ? (await TeaVM.wasmGC.load(module)).exports.serve : serve;
    self.onmessage = ({data: packet}) => {
      self.postMessage(null);
      handle(packet);
    };
    self.postMessage(null);
  } catch (error) {
    self.postMessage(String(error));
  }
};
