// Gets the large files: from the store on a return visit, else from the network with progress.
import { stored, unpack, unpackedName } from "./store.js";

export class DownloadError extends Error {}

/** Marks whatever goes wrong in `promise` as the network's doing. */
export const downloading = (promise) =>
  promise.catch((cause) => {
    throw new DownloadError(cause.message, { cause });
  });

/** The unpacked file, as a response whose body may still be arriving. */
export async function obtain({ url, size }, { mayFetch, onBytes }) {
  const kept = await stored(unpackedName(url));
  if (kept) {
    onBytes(size);
    return kept;
  }
  await mayFetch;
  // After a failure, the browser's own cache may hold a damaged copy. Retry reloads the page.
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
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
