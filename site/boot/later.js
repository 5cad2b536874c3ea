// Loads the game's second archive, which has the modules that the menu and a plain game do not need.
// liarsdice/browser/later.py imports from it.
import { downloadNow } from "./download-now.js";
import { obtain } from "./download.js";
import { stored, unpackedName } from "./store.js";

const ARCHIVE = "/lib/later.zip";

/** @typedef {{url: string, size: number}} Download */
/** @typedef {{FS: {writeFile(path: string, data: Uint8Array, options: object): void}}} Python */

/** @type {(python: Python, bytes: ArrayBuffer) => void} */
const put = (python, bytes) => python.FS.writeFile(ARCHIVE, new Uint8Array(bytes), { canOwn: true });

/**
 * Starts reading any stored copy. `restore` gives that to Python, and `complete` downloads it if there was none.
 * After `hurry`, `restore` waits for the download.
 * @param {Download} download
 */
export function laterArchive(download) {
  Object.assign(globalThis, { liarsdiceLater: () => downloadNow(download.url) });
  let kept = stored(unpackedName(download.url)).then((response) => response?.arrayBuffer()).catch(() => undefined);
  const fetchBytes = () =>
    obtain(download, { mayFetch: undefined, onBytes() {} })
      .then((body) => body.arrayBuffer())
      .catch((error) => void console.warn(error));
  return {
    hurry() {
      kept = kept.then((bytes) => bytes ?? fetchBytes());
    },
    /** @param {Python} python */
    async restore(python) {
      const bytes = await kept;
      if (bytes) put(python, bytes);
    },
    /** If this fails, the first import that needs the archive tries again. @param {Python} python */
    async complete(python) {
      const bytes = !(await kept) && (await fetchBytes());
      if (bytes) put(python, bytes);
    },
  };
}
