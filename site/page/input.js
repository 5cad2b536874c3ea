// Turns taps, typing and keys into calls on Python. Until Python runs, they wait in a queue.
import { showAgain } from "./display.js";
import { shortcutKey } from "./keys.js";
import "./late-taps.js";
import "./shake.js";

const app = document.getElementById("app");
const root = document.documentElement;

let tap = null;
let held = null;

export function earlyInput() {
  const { scenes, waiting } = globalThis.liarsdiceEarly;
  const done = structuredClone(scenes);
  if (waiting) done.at(-1)[1].push([waiting, ""]);
  // Half a surrogate pair cannot cross into Python.
  const wellFormed = (_, value) => (typeof value === "string" ? value.toWellFormed() : value);
  return JSON.stringify(done[0][1].length ? done : [], wellFormed);
}

export function connectInput(tapInPython, press) {
  tap = tapInPython;
  globalThis.liarsdiceEarly.send = (id, value) => tap(id, value.toWellFormed());
  root.removeAttribute("data-waiting");
  addEventListener("keydown", (event) => onKey(event, press));
  app.addEventListener("pointerdown", onPointerDown);
  for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, release);
  app.addEventListener("contextmenu", (event) => event.target.closest("[data-hold]") && event.preventDefault());
  app.addEventListener("focusin", ({ target }) => target.matches(".selectable") && target.select());
  app.addEventListener("focusout", ({ target }) => target.type === "text" && setTimeout(showAgain));
}

function onKey(event, press) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || !key) return;
  const arrow = key.startsWith("Arrow");
  const fieldWantsIt = target.matches("select, textarea, [type=text]") || (arrow && target.matches("input, .log [tabindex]"));
  if (fieldWantsIt && key !== "Escape") return;
  // A key held down must not play through the game.
  if (event.repeat && !arrow) {
    if (key === "Enter") event.preventDefault();
  } else if (press(shortcutKey(event))) {
    event.preventDefault();
  }
}

function onPointerDown(event) {
  held = event.target.closest("[data-hold]")?.id ?? held;
  if (held) tap(held, "down");
}

function release() {
  if (held) tap(held, "up");
  held = null;
}
