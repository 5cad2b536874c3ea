// Puts Python's markup on screen, keeps the focus, and speaks to screen readers.
import { Idiomorph } from "./idiomorph.js";

const KEPT_ANNOUNCEMENTS = 6;

const app = document.getElementById("app");
const log = Object.assign(document.createElement("div"), { id: "announcements", className: "unseen" });
log.setAttribute("role", "log");
log.setAttribute("aria-live", "polite");
app.after(log);

let shown = { markup: null, screen: "MenuScreen" };

export function show(markup, screen) {
  const changed = screen !== shown.screen;
  const wantsFocus = (changed && shown.markup !== null) || app.contains(document.activeElement);
  shown = { markup, screen };
  if (changed) {
    // Afresh, so that the new screen's entrance plays and no control inherits another's state.
    app.innerHTML = markup;
    scrollTo(0, 0);
  } else {
    const typing = document.activeElement?.type === "text";
    Idiomorph.morph(app, markup, { morphStyle: "innerHTML", ignoreActiveValue: typing });
  }
  // An embedded game must not take the focus from its host.
  const lost = wantsFocus && !app.contains(document.activeElement);
  if (lost && document.hasFocus()) app.querySelector("[data-focus]")?.focus({ preventScroll: true });
}

// Brings a text box back in line with what Python made of its text.
export function showAgain() {
  if (shown.markup) show(shown.markup, shown.screen);
}

// A new node each time, so that the same words twice running are spoken twice.
export function announce(text) {
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.children.length > KEPT_ANNOUNCEMENTS) log.firstChild.remove();
}
