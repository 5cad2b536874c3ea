// Puts Python's markup on screen, keeps the focus, and speaks to screen readers.
import { Idiomorph } from "./idiomorph.js";
import "./later-styles.js";
import { placeNotice } from "./notices.js";

const KEPT_ANNOUNCEMENTS = 6;

const app = document.getElementById("app");
const log = Object.assign(document.createElement("div"), { id: "announcements", className: "unseen" });
log.setAttribute("role", "log");
log.setAttribute("aria-live", "polite");
app.after(log);

let shown = { markup: null, scene: app.dataset.scene, depth: 1 };
// Where the player was on each screen that has another over it.
const places = [];

// Most of a screen is as it was, and is skipped. A field can differ from its markup, so it never is.
const FIELDS = "input, select, option, textarea";
const beforeNodeMorphed = (node, next) =>
  !node.isEqualNode(next) || Boolean(node.matches?.(FIELDS) || node.querySelector?.(FIELDS));

const parser = document.createElement("template");
const picture = (scene) => scene.split("/")[0];

export function show(markup, scene, depth = shown.depth) {
  const before = shown;
  const changed = scene !== before.scene;
  const wantsFocus = (changed && before.markup !== null) || app.contains(document.activeElement);
  shown = { markup, scene, depth };
  if (depth > before.depth) places[before.depth] = { scene: before.scene, top: scrollY, id: document.activeElement?.id };
  const place = depth < before.depth && places[depth]?.scene === scene ? places[depth] : null;
  if (changed) forgetSecrets();
  if (picture(scene) !== picture(before.scene)) {
    // Afresh, so that the new screen's entrance plays and no control inherits another's state.
    app.innerHTML = markup;
    scrollTo(0, place?.top ?? 0);
  } else {
    const typing = document.activeElement?.type === "text";
    parser.innerHTML = markup;
    letGoOfFocus();
    Idiomorph.morph(app, parser.content, { morphStyle: "innerHTML", ignoreActiveValue: typing, callbacks: { beforeNodeMorphed } });
  }
  placeNotice(changed);
  if (wantsFocus && (changed || !app.contains(document.activeElement))) focus(place?.id);
}

// Each element in `markup` takes the place of the one with its id.
export function patch(markup) {
  const hadFocus = app.contains(document.activeElement);
  shown.markup = "";
  parser.innerHTML = markup;
  for (const next of [...parser.content.children]) {
    const node = document.getElementById(next.id);
    // Most are buttons and lines of text, which hold no focus or motion that is worth a morph.
    if (node.matches("button, p, span")) overwrite(node, next);
    else Idiomorph.morph(node, next, { restoreFocus: false, callbacks: { beforeNodeMorphed } });
  }
  if (hadFocus && !app.contains(document.activeElement)) focus();
}

function overwrite(node, next) {
  if (node.innerHTML !== next.innerHTML) node.replaceChildren(...next.childNodes);
  for (const name of node.getAttributeNames()) if (!next.hasAttribute(name)) node.removeAttribute(name);
  for (const name of next.getAttributeNames()) {
    const value = next.getAttribute(name);
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
}

// Removing the focused control would make the browser lay out a screen that is half old and half new.
function letGoOfFocus() {
  const held = document.activeElement;
  if (held?.id && app.contains(held) && !parser.content.getElementById(held.id)) held.blur();
}

function focus(id) {
  // An embedded game must not take the focus from its host.
  if (!document.hasFocus()) return;
  (document.getElementById(id) ?? app.querySelector("[data-focus]"))?.focus({ preventScroll: true });
}

// Brings a text box back in line with what Python made of its text.
export function showAgain() {
  if (shown.markup) show(shown.markup, shown.scene);
}

// A new node each time, so that the same words twice running are spoken twice.
export function announce(text, secret) {
  forgetSecrets();
  log.append(Object.assign(document.createElement("p"), { textContent: text, className: secret ? "secret" : "" }));
  if (log.children.length > KEPT_ANNOUNCEMENTS) log.firstChild.remove();
}

const forgetSecrets = () => log.querySelector(".secret")?.remove();
