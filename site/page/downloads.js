// Fetches the site's files that are not in the first load, and stores them for offline play.
import { ownWorkerServes } from "../boot/own-worker.js";

const FETCH_TIMEOUT_MS = 20_000;
const KEEP_TIMEOUT_MS = 300_000; // The largest file, on a very slow line.
const RETRY_MS = 30_000;

/**
 * @param {string} path
 * @param {(bytes?: ArrayBuffer) => void} done
 */
export function fetchBytes(path, done) {
  fetch(path, { signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) })
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .then(done, () => done());
}

/** @param {string} path */
const isKept = async (path) => Boolean(await caches.match(path, { ignoreSearch: true }));

/**
 * Fetches a file only so that the service worker stores it.
 * @param {string} path
 */
const download = (path) =>
  fetch(path, { priority: "low", signal: AbortSignal.timeout(KEEP_TIMEOUT_MS) }).then((response) => response.blob());

const nextChance = () =>
  new Promise((wake) => {
    setTimeout(wake, RETRY_MS);
    addEventListener("online", wake, { once: true });
    navigator.serviceWorker.addEventListener("controllerchange", wake, { once: true });
  });

const savesData = () => /** @type {{connection?: {saveData: boolean}}} */ (navigator).connection?.saveData;

/**
 * Stores files for offline play, and goes on trying until they are all there.
 * @param {(paths: string[]) => void} kept Called with the paths that have been stored.
 * @param {...string} paths
 */
export async function keepOffline(kept, ...paths) {
  const single = globalThis.liarsdiceFiles;
  // Python is not called back until its own call has returned.
  if (single) return queueMicrotask(() => kept(paths.filter(single.has)));
  const missing = new Set(paths);
  const report = async () => {
    const found = await Promise.all([...missing].map(async (path) => ((await isKept(path)) ? [path] : [])));
    found.flat().forEach((path) => missing.delete(path));
    if (found.flat().length) kept(found.flat());
  };
  try {
    await report();
    while (missing.size) {
      if (ownWorkerServes(navigator.serviceWorker) && navigator.onLine && !savesData()) {
        for (const path of missing) await download(path).catch(() => {});
        await new Promise((stored) => setTimeout(stored, 1000)); // The worker stores after it has answered.
        await report();
      }
      if (missing.size) await nextChance();
    }
  } catch {
    // Storage is denied, so nothing can be kept.
  }
}
