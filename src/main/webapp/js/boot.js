/**
 * @fileoverview Loads the worker's code and starts workers for the page. It runs first, so that a worker is starting
 * while the page's own script loads. The code is kept in memory, so a worker can be replaced with no network and is
 * always of the same build as the page.
 */
'use strict';

globalThis.cordonBoot = (() => {
  /** A worker that has not acknowledged a packet after this many milliseconds is dead. */
  const PATIENCE = 5000;

  /** The smallest module that needs what TeaVM's output needs: a GC struct type and a `try_table`. */
  const PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 2, 95, 0, 96, 0, 0, 3, 2, 1, 1, 10, 8, 1, 6, 0, 31, 64, 0, 11, 11];

  const settings = /** @type {!Object<string, string>} */ (JSON.parse(document.getElementById('settings').textContent));

  const parsed = new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));

  /**
   * @param {string} name
   * @return {!Promise<!Uint8Array|string>} A part of the app: a file of the site, or else an element of the page.
   */
  async function load(name) {
    if (!settings[name]) {
      // The JavaScript build lies further down, so that it does not hold up the Wasm build.
      if (name === 'scriptWorker') {
        await parsed;
      }
      return document.getElementById(name).textContent;
    }
    const response = await fetch(settings[name]);
    if (!response.ok) {
      throw new Error(`${settings[name]}: ${response.status}`);
    }
    return new Uint8Array(await response.arrayBuffer());
  }

  /** @type {!Worker|undefined} The worker that was started last, which may not be up yet. */
  let newest;

  /**
   * @param {boolean} wasm
   * @return {!Promise<function(): !Promise<!Worker>>} What starts a worker of that build and waits until it is up.
   */
  async function starter(wasm) {
    const script = await load(wasm ? 'wasmWorker' : 'scriptWorker');
    // On the site, the first worker starts while its module is on the way. Elsewhere the script holds all.
    const module = wasm && settings['wasm'] ? load('wasm') : null;
    const url = URL.createObjectURL(new Blob([script], {type: 'text/javascript'}));
    return () => new Promise((resolve, reject) => {
      const worker = newest = new Worker(url);
      const fail = (/** string */ reason) => {
        worker.terminate();
        reject(new Error(reason));
      };
      worker.onerror = (event) => fail(/** @type {!ErrorEvent} */ (event).message);
      worker.onmessage = ({data}) => data ? fail(String(data)) : resolve(worker);
      module?.then((bytes) => worker.postMessage(bytes), (error) => fail(String(error)));
    });
  }

  /** @type {function(): !Promise<!Worker>} */
  let start;

  /** @type {!Worker|undefined} The worker that proved the build, until the page takes it. */
  let first;

  /** @return {!Promise<{wasm: boolean, failure: string}>} */
  async function chooseBuild() {
    let failure = '';
    if (typeof WebAssembly === 'object' && WebAssembly.validate(new Uint8Array(PROBE))) {
      try {
        start = await starter(true);
        first = await start();
        return {wasm: true, failure};
      } catch (error) {
        failure = String(error);
      }
    }
    let fallback = starter(false);
    start = async () => {
      // A load that failed is tried again, since the network may be back.
      fallback = fallback.catch(() => starter(false));
      return (await fallback)();
    };
    return {wasm: false, failure};
  }

  const build = chooseBuild();
  let connections = 0;

  /**
   * @param {function(*): void} received
   * @param {function(): void} died
   * @return {{send: function(*): void, close: function(): void}}
   */
  function connect(received, died) {
    let closed = false;
    let watchdog = 0;
    const die = () => closed || died();
    // The first connection gets the first worker unless that fails to load, and so need not wait to send to it.
    const expected = connections++ === 0 ? newest : undefined;
    const ready = build.then(async () => {
      const taken = first;
      first = undefined;
      const worker = taken ?? await start();
      worker.onerror = die;
      worker.onmessage = ({data}) => closed || (data ? received(data) : clearTimeout(watchdog));
      return worker;
    });
    return {
      send: (packet) => {
        expected?.postMessage(packet);
        ready.then((worker) => {
          if (worker !== expected) {
            worker.postMessage(packet);
          }
          watchdog = setTimeout(die, PATIENCE);
        }, die);
      },
      close: () => {
        closed = true;
        ready.then((worker) => worker.terminate(), () => {});
      },
    };
  }

  return {build, connect, settings};
})();
