// Lets the player move between the set-up screens and the help while Python loads. The build drew them, in
// liarsdice/publish/site/early_screens.py. Every step is recorded, and Python repeats it when it starts.
/* global liarsdiceEarly */
import { show } from "./display.js";
import { download } from "./early-download.js";
import { onBack, setHistory } from "./history.js";
import { startingValues } from "./starting-values.js";

/** @typedef {{scene: string, markup?: string | null, prefix?: string}} Screen */
/**
 * @typedef {object} EarlyScreens
 * @property {(Screen & {button: string, when: Fields})[]} screens
 * @property {string} faces
 * @property {FieldsPlan} plan
 * @property {[Fields, Fields][]} effects Each is a condition, and the fields that then follow a change.
 * @property {number} doubleTapMs
 */

const CLOSING_BUTTONS = ["back", "done"];

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const root = document.documentElement;
const early = liarsdiceEarly;
const { values } = early;

/** @type {Screen[]} */
const stack = [...new Set([[...early.painted.keys()][0], early.scenes[0][0]])].map((scene) => ({ scene }));
let fragment = ""; // of a link that was opened meanwhile, which the address keeps for Python

const pythonRuns = () => root.hasAttribute("data-ready");

/** @param {Fields} condition */
const holds = (condition) => Object.entries(condition).every(([name, value]) => ["*", values[name]].includes(value));

/** Swaps each silhouette for its drawing, and fills in the fields. */
function fillIn() {
  for (const portrait of app.querySelectorAll(".portrait")) {
    const face = early.faces.content.querySelector(`[data-name="${portrait.getAttribute("data-who")}"] > *`);
    if (face && !face.isEqualNode(portrait)) portrait.replaceWith(face.cloneNode(true));
  }
  early.fillIn();
}

/** Records a tap on the screen that is on show, and that it led to the top of the stack. @param {string} id */
function record(id) {
  early.scenes[early.scenes.length - 1][1].push([id, ""]);
  early.scenes.push([stack[stack.length - 1].scene, []]);
}

function showTop() {
  const { scene, markup, prefix = "" } = stack[stack.length - 1];
  // What a box submits is no setting, so it goes with its screen.
  for (const { id } of app.querySelectorAll("[data-submit]")) delete values[id];
  early.prefix = prefix;
  early.wait("");
  show(markup ?? early.painted.get(scene)?.outerHTML, scene, stack.length);
  fillIn();
  setHistory(stack.length - 1, fragment);
}

/** Makes the new screen ignore the second half of a double tap, as Python's screens do. @param {number} ms */
function ignoreTaps(ms) {
  const buttons = app.querySelectorAll("button:not([data-steps])");
  const fields = app.querySelectorAll(".choice, .switch, select");
  buttons.forEach((button) => button.setAttribute("aria-disabled", "true"));
  fields.forEach((field) => field.classList.add("held"));
  setTimeout(() => {
    if (pythonRuns()) return;
    buttons.forEach((button) => button.removeAttribute("aria-disabled"));
    fields.forEach((field) => field.classList.remove("held"));
  }, ms);
}

/** Follows the browser's Back button. @param {number} depth How many screens stay above the home screen. */
function goBack(depth) {
  while (stack.length > depth + 1) {
    stack.pop();
    record("back");
  }
  showTop();
}

/** @param {EarlyScreens} loaded */
function followTaps({ screens, doubleTapMs }) {
  early.tap = (id) => {
    const next = screens.find(({ button, when }) => button === id && holds(when));
    if (next) stack.push(next);
    else if (CLOSING_BUTTONS.includes(id)) stack.pop();
    else return early.wait(id);
    record(id);
    showTop();
    ignoreTaps(doubleTapMs);
  };
  onBack(goBack, () => setHistory(stack.length - 1, (fragment = location.hash.slice(1))));
  setHistory(stack.length - 1, fragment);
  addEventListener("keydown", ({ key }) => key === "Escape" && !pythonRuns() && document.getElementById("back")?.click());
  if (early.waiting) early.tap(early.waiting);
}

/** @param {EarlyScreens} loaded */
function followFields({ faces, plan, effects }) {
  const relays = document.querySelector("meta[name=relays]")?.getAttribute("content");
  Object.assign(values, startingValues(plan), { "has-relays": relays ? "1" : "0" });
  early.set = (name, value) => {
    values[name] = value;
    for (const [condition, fields] of effects) if (name in condition && holds(condition)) Object.assign(values, fields);
  };
  for (const [id, value] of early.scenes[0][1]) early.set(id, value);
  early.faces.innerHTML = faces;
  fillIn();
}

download.then((/** @type {EarlyScreens | undefined} */ loaded) => {
  if (!loaded || pythonRuns()) return;
  followFields(loaded);
  // Only Python knows where a link or a saved game leads.
  if (!location.hash && !root.hasAttribute("data-resuming")) followTaps(loaded);
});
