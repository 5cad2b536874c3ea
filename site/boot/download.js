// Gets the large files: from the store on a return visit, else from the network with progress.
import { optional } from "../page/optional.js";
import { ownWorkerServes } from "./own-worker.js";
import { forget, stored, unpack, unpackedName } from "./store.js";

// The message that follows a failure waits for this, so it is short.
const ASK_HOST_MS = 3000;

export class DownloadError extends Error {}

/** Marks whatever goes wrong in `promise` as the network's doing. */
export const downloading = (promise) =>
  promise.catch((cause) => {
    throw new DownloadError(cause.message, { cause });
  });

// A browser keeps the code that it compiles from wasm, but only if the wasm was fetched.
async function throughServiceWorker(name, kept) {
  const response = optional(() => ownWorkerServes(navigator.serviceWorker)) && (await fetch(name).catch(() => undefined));
  return response?.ok ? response : kept;
}

/** The unpacked file, as a response whose body may still be arriving. */
export async function obtain({ url, size }, { mayFetch, onBytes }) {
  const kept = await stored(unpackedName(url));
  if (kept) {
    onBytes(size);
    return url.includes(".wasm") ? throughServiceWorker(unpackedName(url), kept) : kept;
  }
  await mayFetch;
  // After a failure, the browser's own cache may hold a damaged copy. Retry reloads the page.
  const reloaded = optional(() => performance.getEntriesByType("navigation")[0].type) === "reload";
  const response = await fetch(url, { cache: reloaded ? "no-cache" : "default" });
  if (!response.ok) throw new Error(`${url}: status ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  return unpack(url, response.body.pipeThrough(counter));
}

/** Deletes the stored copy so that Retry fetches a new one, unless the host has none to give. */
export async function discardIfReplaceable({ url }) {
  if (!(await stored(unpackedName(url)))) return;
  const ask = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(ASK_HOST_MS) };
  if ((await fetch(url, ask).catch(() => undefined))?.ok) await forget(unpackedName(url));
}
