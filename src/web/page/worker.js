// Runs in the worker, after Emscripten's loader. The first message brings the compiled engine, and each other a request.

/**
 * @typedef {{HEAPU8: Uint8Array, _malloc(size: number): number, _free(address: number): void,
 *   _minesweeper_answer(request: number, bytes: number, size: number, progress: number): number,
 *   addFunction(callback: Function, signature: string): number, UTF8ToString(address: number): string,
 *   stringToNewUTF8(text: string): number}} Exports
 * @typedef {(options: {instantiateWasm: Function}) => Promise<Exports>} CreateEngine
 */

/** @param {WebAssembly.Module} module */
async function start(module) {
  const { createEngine } = /** @type {{createEngine: CreateEngine}} */ (/** @type {unknown} */ (globalThis));
  const engine = await createEngine({
    instantiateWasm(/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ receive) {
      WebAssembly.instantiate(module, imports).then((instance) => receive(instance, module), fail);
      return {};
    },
  });
  const tell = (/** @type {number} */ done, /** @type {number} */ whole) => postMessage({ progress: done / whole });
  return { engine, progress: engine.addFunction(tell, "vii") };
}

/** @param {unknown} error */
function fail(error) {
  postMessage({ failure: String(error) });
}

/**
 * @param {Awaited<ReturnType<typeof start>>} started
 * @param {{request: string, bytes: ArrayBuffer}} message
 */
function answer({ engine, progress }, { request, bytes }) {
  const [words, file] = [engine.stringToNewUTF8(request), engine._malloc(bytes.byteLength + 1)];
  engine.HEAPU8.set(new Uint8Array(bytes), file);
  const reply = engine.UTF8ToString(engine._minesweeper_answer(words, file, bytes.byteLength, progress));
  engine._free(words);
  engine._free(file);
  postMessage({ reply });
}

onmessage = (first) => {
  const started = start(first.data);
  onmessage = ({ data }) => started.then((ready) => answer(ready, data)).catch(fail);
  started.then(() => postMessage({ isReady: true }), fail);
};
