// Stands in for the web server in the single file, which has every file of the game packed at its end.
// It answers `fetch`, `XMLHttpRequest` and `import()` from those, so that the rest of the game runs as on a site.
// liarsdice/publish/site/single.py writes the page.
import { scope } from "./store.js";

const MODULE = /\.m?js$/;
// A module that runs from a blob: URL cannot name another by its path.
const STATIC_IMPORT = /\bfrom"(\.\/[^"]+)"/g;
const DYNAMIC_IMPORT = /(?<![\w$.])import\((?:"\.\/)?/g;

/** @type {[string, number][]} Each file's name and its number of pieces, in the page's order. */
const index = JSON.parse(document.querySelector("meta[name=files]")?.getAttribute("content") ?? "");
const totalPieces = index.reduce((sum, [, count]) => sum + count, 0);
let piecesTaken = 0;

/** @type {Map<string, Blob | string>} Each file by its address on a site. A module is text, the rest are blobs. */
const files = new Map();
/** @type {Map<string, string>} */
const blobUrls = new Map();

/** @param {string | URL} name */
const address = (name, base = scope) => new URL(name, base).href.split("?")[0];

const loading = () =>
  /** @type {{liarsdiceLoading?: {progress(share: number): void, fail(trouble: string): void}}} */ (globalThis)
    .liarsdiceLoading;

/** The pieces that the browser has read to their end. A line break follows each. */
const pieces = () =>
  [...(document.getElementById("files")?.querySelectorAll("script") ?? [])].filter((piece) => piece.nextSibling);

/** Resolves when the browser has read more of the page, or all that there is. */
const moreOfThePage = () =>
  new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(document, { childList: true, subtree: true });
    document.addEventListener("readystatechange", resolve, { once: true });
  });

/** @param {HTMLScriptElement} piece */
function decode({ text }) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/**
 * Waits for a file's pieces, which are the next in the page, and takes them out of it.
 * @param {string} name
 * @param {number} count
 */
async function unpack(name, count) {
  while (pieces().length < count) {
    if (document.readyState !== "loading") throw new Error(`${name} is cut off.`);
    loading()?.progress((piecesTaken + pieces().length) / totalPieces);
    await moreOfThePage();
  }
  const own = pieces().slice(0, count);
  piecesTaken += count;
  own.forEach((piece) => piece.remove());
  const response = new Response(new Blob(own.map(decode)).stream().pipeThrough(new DecompressionStream("deflate")));
  const type = name.endsWith(".css") ? "text/css" : "";
  files.set(address(name), MODULE.test(name) ? await response.text() : new Blob([await response.arrayBuffer()], { type }));
}

/**
 * The module at this address, with its imports pointed at the page's own files.
 * @param {string} text
 * @param {string} at
 * @returns {Blob}
 */
function linked(text, at) {
  const folder = JSON.stringify(address("./", at)).slice(0, -1);
  const source = text
    .replace(STATIC_IMPORT, (_, name) => `from"${url(address(name, at))}"`)
    .replace(DYNAMIC_IMPORT, (call) => `liarsdiceFiles.load(${call.endsWith("/") ? folder : ""}`);
  return new Blob([source], { type: "text/javascript" });
}

/** A file's blob: URL, which is the same each time so that a module runs only once. @param {string} name */
function url(name) {
  const key = address(name);
  const file = files.get(key);
  if (file === undefined) throw new Error(`${name} is not in this file.`);
  const made = blobUrls.get(key) ?? URL.createObjectURL(typeof file === "string" ? linked(file, key) : file);
  blobUrls.set(key, made);
  return made;
}

/** Says that the file is damaged. It never settles, so nothing that waits for the files starts. @param {unknown} error */
function stop(error) {
  loading()?.fail("cut-off");
  console.warn(error);
  return new Promise(() => {});
}

/** @type {Map<string, Promise<unknown>>} By address, a promise that the file and all before it are unpacked. */
const unpacked = new Map();
let last = /** @type {Promise<unknown>} */ (Promise.resolve());
let codeUnpacked = last;
for (const [name, count] of index) {
  last = last.then(() => unpack(name, count)).catch(stop);
  unpacked.set(address(name), last);
  if (MODULE.test(name) || name.endsWith(".css")) codeUnpacked = last;
}

globalThis.fetch = async (request) => {
  const key = address(request instanceof Request ? request.url : request);
  await unpacked.get(key);
  return new Response(files.get(key), { status: files.has(key) ? 200 : 404 });
};

// A link to one of the files, such as the licences, downloads it.
addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("a");
  if (link && files.has(link.href)) Object.assign(link, { download: link.getAttribute("href"), href: url(link.href) });
});

globalThis.XMLHttpRequest = class extends XMLHttpRequest {
  /** @override @type {(method: string, name: string | URL, isAsync?: boolean) => void} */
  open(method, name, isAsync = true) {
    super.open(method, url(String(name)), isAsync);
  }
};

globalThis.liarsdiceFiles = {
  has: (name) => unpacked.has(address(name)),
  load: (name) => codeUnpacked.then(() => import(url(name))),
  url,
};
