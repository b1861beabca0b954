// The C++, in a worker. It cannot be interrupted, so to cancel is to end the worker and start another.
import { elementWithId } from "../../report/html/viewer/dom.js";

/** @import {Answers, Reply, Words} from "./answers.js" */

// More than the engine takes, so that it can say so, and no vast file is read whole.
const MOST_BYTES_SENT = 32 * 1024 * 1024;

async function compiledEngine() {
  const text = atob(elementWithId("wasm").textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    packed[index] = text.charCodeAt(index);
  }
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** @param {File} file */
async function bytesOf(file) {
  try {
    return await file.slice(0, MOST_BYTES_SENT).arrayBuffer();
  } catch {
    return undefined;
  }
}

export class Engine {
  #script = URL.createObjectURL(new Blob([elementWithId("worker").textContent ?? ""], { type: "text/javascript" }));
  #module = compiledEngine();
  #worker = this.#startWorker();

  /** It fails in a browser that cannot run the engine. */
  async ready() {
    await this.#worker;
  }

  /**
   * One at a time: the last must have been answered or aborted.
   * @template {keyof Answers} Ask
   * @param {Ask} ask
   * @param {Words} words
   * @param {{file?: File, signal: AbortSignal, onProgress: (share: number) => void}} options
   * @returns {Promise<Answers[Ask] & Reply | undefined>} Nothing if the file cannot be read.
   */
  async ask(ask, words, { file, signal, onProgress }) {
    const bytes = file ? await bytesOf(file) : new ArrayBuffer(0);
    const worker = await this.#worker;
    signal.throwIfAborted();
    if (!bytes) {
      return undefined;
    }
    return new Promise((resolve, reject) => {
      const stop = (/** @type {unknown} */ reason) => {
        signal.onabort = worker.onmessage = null;
        worker.terminate();
        this.#worker = this.#startWorker();
        reject(reason);
      };
      signal.onabort = () => stop(signal.reason);
      worker.onmessage = ({ data }) => {
        if (data.reply) {
          signal.onabort = null;
          resolve(JSON.parse(data.reply));
        } else if (data.failure) {
          stop(new Error(data.failure));
        } else {
          onProgress(data.progress);
        }
      };
      worker.postMessage({ request: JSON.stringify({ ...words, ask }), bytes }, [bytes]);
    });
  }

  /** @returns {Promise<Worker>} */
  async #startWorker() {
    const worker = new Worker(this.#script);
    const module = await this.#module;
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data.isReady ? resolve(worker) : reject(new Error(data.failure)));
      worker.onerror = (event) => reject(new Error(event.message));
      worker.postMessage(module);
    });
  }
}
