// Starts Pyodide on the trimmed library and the compiled game, in the page or in a worker.
import { downloading, obtain } from "./download.js";
import { lend } from "./lend.js";
import { scope } from "./store.js";

const GAME = "/lib/game.zip";

/**
 * The wasm's secondary module, or undefined if the wasm is whole. A copy that is `atHand` on the device is read
 * now, because not every browser lets a service worker answer the synchronous request that would fetch it later.
 */
async function secondaryModule(plan, { mayFetch, atHand, onStopped }) {
  if (!plan.secondary) return undefined;
  await mayFetch;
  const { SecondaryModule } = await import(scope + plan.linker);
  const secondary = new SecondaryModule(plan.secondary, onStopped);
  if (secondary.neededFirst) await secondary.fetch();
  else if (atHand) await secondary.fetch().catch(console.warn);
  return secondary;
}

/** Everything that Pyodide needs, fetched side by side. The wasm is compiled as it arrives. */
export async function gather(plan, { mayFetch, onBytes = () => {}, atHand = true, onStopped = () => {} } = {}) {
  const get = (part) => obtain(plan.downloads[part], { mayFetch, onBytes });
  const bytes = async (part) => (await get(part)).arrayBuffer();
  const script = async (name) => {
    await mayFetch;
    return import(scope + plan.pyodide + name);
  };
  const [wasm, secondary, library, game, { loadPyodide }, { default: createModule }] = await downloading(
    Promise.all([
      WebAssembly.compileStreaming(get("wasm")),
      secondaryModule(plan, { mayFetch, atHand, onStopped }),
      bytes("library"),
      bytes("game"),
      script("pyodide.mjs"),
      script("pyodide.asm.mjs"),
    ]),
  );
  return { wasm, secondary, library, game, loadPyodide, createModule };
}

/** A running Pyodide. `options` are loadPyodide's. */
export function startPython(plan, { wasm, secondary, library, game, loadPyodide, createModule }, options) {
  const indexURL = scope + plan.pyodide;
  return new Promise((resolve, reject) => {
    // Pyodide insists on fetching its own files, and hangs if the wasm cannot start. So for a
    // moment it is lent a fetch that has the library already, and an instantiator that reports.
    const realFetch = globalThis.fetch.bind(globalThis);
    const returnFetch = lend(globalThis, "fetch", async (url, ...rest) =>
      String(url).startsWith(indexURL) ? { ok: true, arrayBuffer: async () => library } : realFetch(url, ...rest),
    );
    // It also makes one shared buffer, for use under Node only, which browsers report as deprecated.
    const unshared = { construct: (Memory, [limits]) => new Memory({ ...limits, shared: false }) };
    const returnMemory = lend(WebAssembly, "Memory", new Proxy(WebAssembly.Memory, unshared));
    const returnInstantiator = lend(WebAssembly, "instantiateStreaming", async (_, imports) => {
      returnFetch();
      returnMemory();
      returnInstantiator();
      const instance = (secondary ?? WebAssembly).instantiate(wasm, imports);
      instance.catch(reject);
      return { module: wasm, instance: await instance };
    });
    loadPyodide({
      ...options,
      indexURL,
      lockFileContents: plan.lock,
      packageBaseUrl: indexURL,
      createPyodideModule: createModule,
      env: { PYTHONPATH: GAME },
      async fsInit(files) {
        files.writeFile(GAME, new Uint8Array(game), { canOwn: true });
      },
    }).then(resolve, reject);
  });
}
