// Loads PyScript, which runs main.py on the interpreter that boot.js gives it.
import { DownloadError, downloading } from "./download.js";
import { lend } from "./lend.js";
import { scope } from "./store.js";

/** An IndexedDB request that succeeds with `result`. */
function request(result) {
  const pending = { result };
  queueMicrotask(() => pending.onsuccess({ target: pending }));
  return pending;
}

// PyScript opens a cache of packages before anything else, and never starts where storage is denied.
// The game has no packages, so an empty stand-in serves everywhere, and is quicker too.
const emptyStore = { getAllKeys: () => request([]) };
const emptyDatabase = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };

/** Resolves when main.py has run, and rejects if it raises. */
export async function runMain(plan) {
  const returnIndexedDB = lend(globalThis, "indexedDB", { open: () => request(emptyDatabase) });
  const { hooks, stdlib } = await downloading(import(scope + plan.pyscript));
  // This hook serves workers only, and is built with Function(), which the page's policy forbids.
  hooks.worker.onBeforeRunAsync.clear();

  const ran = new Promise((resolve, reject) => {
    hooks.main.onReady.add(({ interpreter, io }) => {
      returnIndexedDB();
      // Before main.py, PyScript writes out the source of its package. The library has it compiled.
      const returnRunner = lend(interpreter, "runPythonAsync", async (code) => {
        returnRunner();
        if (code.trim() !== stdlib.trim()) throw new Error("PyScript did not begin by writing its package.");
      });
      // PyScript only logs errors, whether main.py raises or cannot be fetched.
      io.stderr = (error) => reject(error.name === "FetchError" ? new DownloadError(error.message) : error);
    });
    addEventListener("py:done", resolve, { once: true });
  });
  // PyScript imports its last module by itself, and would not say if that failed.
  await Promise.all([ran, ...plan.modules.map((name) => downloading(import(scope + name)))]);
}
