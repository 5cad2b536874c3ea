// The phone's features. Each may be missing or forbidden, and none of them is needed to play.
import { optional } from "./optional.js";
import { allowed } from "./policy.js";

const DOWNLOAD_MS = 20000;

export function vibrate(...pattern) {
  optional(() => navigator.userActivation.hasBeenActive && navigator.vibrate(pattern));
}

async function openShareSheet(text) {
  if (!allowed("web-share")) return false;
  await navigator.share({ text });
  return true;
}

async function copy(text) {
  if (!allowed("clipboard-write")) return false;
  await navigator.clipboard.writeText(text);
  return true;
}

export async function share(text, done) {
  // An abort is the player closing the sheet, which needs no fallback.
  if (await openShareSheet(text).catch((error) => error?.name === "AbortError")) done("sent");
  else done((await copy(text).catch(() => false)) ? "copied" : "failed");
}

export function download(filename, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

// Held here, since Safari forgets an input that nothing refers to while its dialog is open.
let chooser = null;

export function pickFile(limit, done) {
  chooser = Object.assign(document.createElement("input"), { type: "file" });
  chooser.oncancel = () => done();
  chooser.onchange = ({ target }) => target.files[0].slice(0, limit).arrayBuffer().then(done, () => done(new ArrayBuffer(0)));
  chooser.click();
}
