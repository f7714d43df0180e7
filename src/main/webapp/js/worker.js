/**
 * @fileoverview The worker's own lines, placed after TeaVM's Wasm loader or after the JavaScript build. The site sends
 * the Wasm module in a message. Where the script holds all that it needs, the build ends it with a call of `begin`.
 * Every other message is a packet, or a slice of a long text of the packet that follows. An empty message back means
 * "ready" or "packet received".
 */

/** A new worker that has no job for this long has time to warm up. */
const IDLE_MILLIS = 10;

const page = /** @type {!DedicatedWorkerGlobalScope} */ (/** @type {?} */ (self));

/** @type {{serve: !Function, warmUp: !Function}|undefined} */
let engine;

/** @type {!Packet|undefined} A packet that came before the engine was up. */
let early;

let idle = 0;

/** @type {!Map<number, string>} The texts of the coming packet that have been sent ahead, by their indexes. */
const ahead = new Map();

/** @param {!Packet} packet */
function take(packet) {
  clearTimeout(idle);
  page.postMessage(null);
  ahead.forEach((text, index) => packet.texts[index] = text);
  ahead.clear();
  engine.serve(packet);
}

/**
 * @param {string} base64
 * @return {!Uint8Array}
 */
function decode(base64) {
  if (Uint8Array.fromBase64) {
    return Uint8Array.fromBase64(base64);
  }
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    bytes[i] = text.charCodeAt(i);
  }
  return bytes;
}

/**
 * @param {!Uint8Array|string|null} module The Wasm module, as bytes or in Base64, or null in the JavaScript build.
 * @return {!Promise<void>}
 */
async function begin(module) {
  try {
    const bytes = typeof module === 'string' ? decode(module) : module;
    engine = bytes ? (await TeaVM.wasmGC.load(bytes)).exports : {serve, warmUp};
  } catch (error) {
    page.postMessage(String(error));
    return;
  }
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
  const data = /** @type {?} */ (event).data;
  if (data instanceof Uint8Array) {
    begin(data);
  } else if ('slice' in data) {
    ahead.set(data.index, (ahead.get(data.index) ?? '') + data.slice);
  } else if (engine) {
    take(data);
  } else {
    early = data;
  }
});
