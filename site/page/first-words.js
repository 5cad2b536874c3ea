// Runs in the head. It picks the language, starts its catalogue's download, and translates the first paint.
// The build puts LANGUAGES in front of this script.
/* global LANGUAGES */
import { optional } from "./optional.js";

const root = document.documentElement;
const { key, source, offered } = LANGUAGES;

const remembered = optional(() => localStorage.getItem(key));
// The browser's languages, most wanted first. Some browsers have no list, or leave it empty.
const preferred = [...(optional(() => [...navigator.languages]) ?? []), optional(() => navigator.language)].map(String);

/**
 * Finds the offered language for a tag: es-CL itself if it is offered, or else es.
 * @param {string | null | undefined} wanted
 */
function match(wanted) {
  const tag = (wanted ?? "").toLowerCase().replace("_", "-").match(/[a-z-]+/)?.[0] ?? "";
  const named = (/** @type {string} */ name) => Object.keys(offered).find((other) => other.toLowerCase() === name);
  return named(tag) ?? named(tag.split("-")[0]);
}

const asked = /[?&;]\s*lang=([^&]*)/i.exec(location.search.replace(/%20|\+/g, ""))?.[1];
const tag = [asked, remembered, ...preferred].map(match).find(Boolean) ?? source;
const words = new Map(Object.entries(offered[tag].words));
words.delete(root.dataset.ownTitle ?? ""); // A site's own title is never translated, whatever it says.

/** @param {string} english */
const say = (english) => words.get(english) ?? english;

/** @param {Node} node */
function translate(node) {
  if (node instanceof Text) {
    node.data = say(node.data);
  } else if (node instanceof Element) {
    for (const attribute of node.attributes) {
      if (/^(aria-label|placeholder|content)$/.test(attribute.name)) attribute.value = say(attribute.value);
    }
  }
  (node instanceof HTMLTemplateElement ? node.content : node).childNodes.forEach(translate);
}

function translatePage() {
  if (root.hasAttribute("data-translating")) translate(root);
  root.removeAttribute("data-translating");
}

/**
 * Downloads a language's catalogue. Resolves to null for English, and rejects if the download fails.
 * @param {string} wanted
 * @returns {Promise<ArrayBuffer | null>}
 */
async function fetchCatalogue(wanted) {
  const { catalogue } = offered[wanted];
  if (!catalogue) return null;
  const response = await fetch(catalogue, { signal: AbortSignal.timeout(60_000) });
  const bytes = await response.arrayBuffer();
  // Some hosts answer for a missing file with a page. This is how a compiled catalogue begins.
  if (new DataView(bytes).getUint32(0, true) !== 0x950412de) throw new Error(`${catalogue} is not a catalogue`);
  return bytes;
}

root.lang = tag;
root.toggleAttribute("data-translating", tag !== source);
// prefill.js normally does this sooner, but it does not run in a browser that is too old.
document.addEventListener("DOMContentLoaded", translatePage);

const first = fetchCatalogue(tag).catch(() => {
  root.lang = source;
  return null;
});
globalThis.liarsdiceWords = { offered, preferred, first, fetchCatalogue, say, translatePage };
