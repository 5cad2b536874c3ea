// Supplies the functions that were left out of Python's wasm. See liarsdice/publish/runtime/wasm_split.py.
// Most visits call none of them, so the secondary module stays packed until one is called.
import { unzlibSync } from "fflate";
import { downloadNow } from "./download-now.js";
import { scope } from "./store.js";

// Longer than a mobile connection takes to recover.
const KEEP_TRYING_MS = 15000;
const PAUSE_MS = 500;

const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
// A module that imports a function as a.f and exports it as f. A table cannot hold a plain JavaScript function.
const WRAPPER = [...HEADER, 1, 4, 1, 0x60, 0, 0, 2, 7, 1, 1, 0x61, 1, 0x66, 0, 0, 7, 5, 1, 1, 0x66, 0, 0];

/** Whether Python could get the module in the middle of a call. Chrome before 115 compiles only 4 kB that way. */
function canBlock() {
  const padded = new Uint8Array(HEADER.length + 3 + 8192);
  padded.set([...HEADER, 0, 0x80, 0x40]); // a custom section of 8,192 bytes
  try {
    new WebAssembly.Module(padded);
    // The page that frames this one can forbid synchronous requests.
    return Object(globalThis.document).featurePolicy?.allowsFeature("sync-xhr") ?? true;
  } catch {
    return false;
  }
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  const until = Date.now() + milliseconds;
  while (Date.now() < until); // A page has no other way to wait in the middle of a call.
}

export class SecondaryModule {
  /** @type {Uint8Array | undefined} */
  #packed;
  #fetching = new AbortController();
  /** @type {number | undefined} */
  #giveUpAt;

  /**
   * @param {{url: string, size: number}} file
   * @param {() => void} onFailure Called if Python needs the module and it cannot be had, which stops Python.
   */
  constructor(file, onFailure) {
    this.file = file;
    this.onFailure = onFailure;
    /** If true, `fetch` has to succeed before Python starts. */
    this.neededFirst = !canBlock();
  }

  /** Gets the packed module without blocking. */
  async fetch() {
    const { url, size } = this.file;
    const { signal } = this.#fetching;
    if (this.#packed || signal.aborted) return;
    // The browser's own cache may hold a damaged copy.
    for (const cache of /** @type {const} */ (["default", "reload"])) {
      const response = await fetch(scope + url, { cache, signal });
      const bytes = new Uint8Array(await response.arrayBuffer());
      if (bytes.length === size) return void (this.#packed = bytes);
      if (!response.ok) break;
    }
    throw new Error(`${url} could not be downloaded.`);
  }

  /**
   * Instantiates the primary module, so that its stubs can reach the functions that they stand for.
   * @param {WebAssembly.Module} primary
   * @param {WebAssembly.Imports} given
   */
  async instantiate(primary, given) {
    const env = { ...given.env }; // Pyodide changes this later, and both modules must import the same.
    const instance = await WebAssembly.instantiate(primary, given);
    const imports = { ...given, env, primary: instance.exports };
    if (this.neededFirst) {
      await WebAssembly.instantiate(this.#unpacked(), imports);
      return instance;
    }
    const table = /** @type {WebAssembly.Table} */ (instance.exports.split_table);
    const load = () => {
      this.#link(imports);
      table.set(0, null);
    };
    const wrapper = await WebAssembly.instantiate(Uint8Array.from(WRAPPER), { a: { f: load } });
    table.set(0, wrapper.instance.exports.f);
    return instance;
  }

  /** @param {WebAssembly.Imports} imports */
  #link(imports) {
    try {
      new WebAssembly.Instance(new WebAssembly.Module(this.#unpacked()), imports);
    } catch (error) {
      this.onFailure();
      throw error;
    }
    performance.mark("liarsdice:secondary");
  }

  #unpacked() {
    // The browser's cache could make a second request wait for the first, which a blocked page never finishes.
    this.#fetching.abort();
    const packed = this.#packed ?? this.#download();
    this.#packed = undefined;
    return /** @type {Uint8Array<ArrayBuffer>} */ (unzlibSync(packed));
  }

  #download() {
    const { url, size } = this.file;
    this.#giveUpAt ??= Date.now() + KEEP_TRYING_MS;
    while (Date.now() < this.#giveUpAt) {
      const bytes = downloadNow(scope + url);
      if (bytes.length === size) return bytes;
      pause(PAUSE_MS);
    }
    throw new Error(`${url} could not be downloaded.`);
  }
}
