// Stands in for the web server in the single file, which has every file of the game packed at its end.
// It answers `fetch`, `XMLHttpRequest` and `import()` from those, so that the rest of the game runs as on a site.
// liarsdice/publish/site/single.py writes the page.
import { scope } from "./store.js";

// A module that runs from a blob: URL cannot name another by its path.
const STATIC_IMPORT = /\bfrom"(\.\/[^"]+)"/g;
const DYNAMIC_IMPORT = /(?<![\w$.])import\((?:"\.\/)?/g;

/** @type {Map<string, Blob | string>} Each file by its address on a site. A module is text, the rest are blobs. */
const files = new Map();
/** @type {Map<string, string>} */
const blobUrls = new Map();

/** @param {string | URL} name */
const address = (name, base = scope) => new URL(name, base).href.split("?")[0];

const loading = () =>
  /** @type {{liarsdiceLoading?: {progress(share: number): void, fail(trouble: string): void}}} */ (globalThis)
    .liarsdiceLoading;

/** The pieces that have been parsed so far, and how many the whole page has. */
function pieces() {
  const store = document.getElementById("files");
  return { found: [...(store?.querySelectorAll("script") ?? [])], total: Number(store?.dataset.pieces ?? Infinity) };
}

/** Resolves once the browser has read the whole page, and moves the progress bar until then. */
async function parsed() {
  const observer = new MutationObserver(() => {
    const { found, total } = pieces();
    loading()?.progress(found.length / total);
  });
  observer.observe(document, { childList: true, subtree: true });
  await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  observer.disconnect();
}

/** @param {HTMLScriptElement} piece */
function decode({ text }) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

async function unpack() {
  const { found, total } = pieces();
  if (found.length !== total) throw new Error("The file is cut off.");
  const names = new Set(found.map(({ dataset }) => dataset.file ?? ""));
  const inflate = async (/** @type {string} */ name) => {
    const packed = new Blob(found.filter(({ dataset }) => dataset.file === name).map(decode));
    const response = new Response(packed.stream().pipeThrough(new DecompressionStream("deflate")));
    const type = name.endsWith(".css") ? "text/css" : "";
    files.set(address(name), /\.m?js$/.test(name) ? await response.text() : new Blob([await response.arrayBuffer()], { type }));
  };
  await Promise.all([...names].map(inflate));
  document.getElementById("files")?.remove();
}

/** The module at this address, with its imports pointed at the page's own files. @type {(text: string, at: string) => Blob} */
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

// If the files are not all there, this never settles, and nothing else starts.
const unpacked = new Promise((resolve) => {
  parsed().then(unpack).then(resolve, (error) => {
    loading()?.fail("cut-off");
    console.warn(error);
  });
});

globalThis.fetch = async (request) => {
  await unpacked;
  const file = files.get(address(request instanceof Request ? request.url : request));
  return new Response(file, { status: file === undefined ? 404 : 200 });
};

globalThis.XMLHttpRequest = class extends XMLHttpRequest {
  /** @override @type {(method: string, name: string | URL, isAsync?: boolean) => void} */
  open(method, name, isAsync = true) {
    super.open(method, url(String(name)), isAsync);
  }
};

globalThis.liarsdiceFiles = {
  held: (names) => unpacked.then(() => names.filter((name) => files.has(address(name)))),
  load: (name) => unpacked.then(() => import(url(name))),
  url,
};
