// Runs before the first paint. It shows the set-up as it was left or as the URL asks, so that nothing moves
// when Python takes over, and listens from then on. All that it knows of the screens is the plan that the
// build wrote from the Python source.
/* global liarsdiceWords */
import { startingValues, stored } from "./starting-values.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const root = document.documentElement;
/**
 * `resume` is the storage key of what is being played, and `screens` that of the screens that a reload reopens.
 * @type {FieldsPlan & {resume: string, screens: string}}
 */
const plan = JSON.parse(document.getElementById("menu-plan")?.dataset.plan ?? "", (_, value) =>
  typeof value === "string" ? liarsdiceWords.say(value) : value,
);
const values = startingValues(plan);

/** @type {(selector: string) => NodeListOf<HTMLInputElement>} */
const all = (selector) => app.querySelectorAll(selector);

/** @param {string} [name] */
const valueOf = (name) => values[early.prefix + name];

/** Where a − or + button leads, if anywhere. @param {HTMLElement} button */
function stepOf({ dataset: { steps, by } }) {
  const next = String(Number(valueOf(steps)) + Number(by));
  return String(valueOf(`${steps}-among`)).split(" ").includes(next) ? next : null;
}

/** Brings the screen in line with the values. */
function fillIn() {
  for (const field of all("input, select")) {
    const value = valueOf(field.name);
    if (typeof value !== "string") continue;
    if (field.type === "checkbox") field.checked = value === "1";
    else if (field.type === "radio") field.checked = value === field.value;
    else if (value === field.value) continue;
    else if (field.type === "text" || field.querySelector(`[value="${CSS.escape(value)}"]`)) field.value = value;
  }
  // A bot that the menus do not list is drawn disabled, and stays only where it has been chosen.
  for (const option of all("option:disabled")) {
    if (option.matches(":checked")) option.disabled = false;
    else option.remove();
  }
  for (const element of all("[data-face]")) {
    const face = early.faces.content.querySelector(`[data-name="${CSS.escape(valueOf(element.dataset.face))}"] > *`);
    if (face && !face.isEqualNode(element.firstChild)) element.replaceChildren(face.cloneNode(true));
  }
  for (const element of all("[data-when]")) {
    const { when, among = "" } = element.dataset;
    element.hidden = !among.split(" ").includes(valueOf(when));
  }
  for (const element of all("[data-words]")) element.textContent = valueOf(element.dataset.words) ?? "";
  for (const button of all("[data-steps]")) {
    if (button.classList.toggle("off", !stepOf(button))) button.setAttribute("aria-disabled", "true");
    else button.removeAttribute("aria-disabled");
  }
}

/** @type {typeof liarsdiceEarly} */
const early = {
  values,
  prefix: "",
  painted: new Map(),
  faces: /** @type {HTMLTemplateElement} */ (document.getElementById("faces")),
  scenes: [],
  waiting: "",
  fillIn,
  wait(id) {
    early.waiting = id;
    root.toggleAttribute("data-waiting", id !== "");
    for (const box of all("[data-submit]")) if (box.dataset.submit === id && !box.value) box.focus();
  },
  tap: (id) => early.wait(id),
  set: (name, value) => (values[name] = value),
  send(id, value, button) {
    if (button?.dataset.steps) {
      const next = stepOf(button);
      if (next) early.send(button.dataset.steps, next);
    } else if (button) {
      if (!button.hasAttribute("aria-disabled")) early.tap(id);
    } else {
      // A box that was submitted empty must not be submitted half typed.
      if (!valueOf(id) && document.getElementById(id)?.dataset.submit === early.waiting) early.wait("");
      const [, events] = early.scenes[early.scenes.length - 1];
      if (events.at(-1)?.[0] === id && document.getElementById(id)?.matches("[type=text]")) events.pop();
      events.push([id, value]);
      early.set(early.prefix + id, value);
      fillIn();
    }
  },
};
globalThis.liarsdiceEarly = early;

function showFirstScreen() {
  early.painted.set(plan.fresh.scene, /** @type {Element} */ (app.children[0].cloneNode(true)));
  let { scene } = values;
  for (const { dataset, content } of app.querySelectorAll("template")) {
    if (!dataset.scene) continue;
    early.painted.set(dataset.scene, content.children[0]);
    const linked = dataset.fragment && location.hash.startsWith(`#${dataset.fragment}`);
    if (linked && stored(plan.resume) !== dataset.unless) scene = dataset.scene;
  }
  const other = scene !== plan.fresh.scene && early.painted.get(scene);
  if (other) app.replaceChildren(other.cloneNode(true));
  app.dataset.scene = scene;
  early.scenes.push([scene, []]);
  fillIn();
}

liarsdiceWords.translatePage();
showFirstScreen();
root.toggleAttribute("data-resuming", (stored(plan.resume) ?? stored(plan.screens, "sessionStorage")) !== null);

app.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  // A finger on a hold button is reported as it goes down and up. A keyboard's click has no detail.
  if (button && !(button.hasAttribute("data-hold") && event.detail)) early.send(button.id, "", button);
});

app.addEventListener("input", (event) => {
  const { name, type, checked, value } = /** @type {HTMLInputElement} */ (event.target);
  if (name) early.send(name, type === "checkbox" ? String(+checked) : value);
});

// A phone's keyboard hides the button, so its Go key presses the one that a text box names in `data-submit`.
addEventListener("keydown", ({ key, target, isComposing }) => {
  const button = target instanceof HTMLElement && target.dataset.submit;
  if (button && key === "Enter" && !isComposing) document.getElementById(button)?.click();
});
