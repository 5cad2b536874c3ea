// Runs before the first paint. It shows the set-up as it was left or as the URL asks, so that nothing moves
// when Python takes over, and listens from then on. All that it knows of the screens is the plan that the
// build wrote from the Python source.
/* global liarsdiceWords */
import { query } from "./query.js";

/** @typedef {Record<string, string>} Fields */
/** @typedef {{names: string[], unless?: string, fields: Record<string, Fields>}} Option */
/**
 * @typedef {object} Plan
 * @property {string} memory The storage key of the fields as they were left.
 * @property {string} resume The storage key of what is being played.
 * @property {string} screens The session storage key of the screens that a reload opens again.
 * @property {string} renamed The storage key of a list that the player has since edited.
 * @property {Fields} fresh
 * @property {string} commas A pattern for what parts the items of a list.
 * @property {Record<string, string[]>} lists Options whose items fill these fields. They are looked up by length.
 * @property {Option[]} options
 */

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const root = document.documentElement;
/** @type {Plan} */
const plan = JSON.parse(document.getElementById("menu-plan")?.dataset.plan ?? "", (_, value) =>
  typeof value === "string" ? liarsdiceWords.say(value) : value,
);
const faces = /** @type {HTMLTemplateElement} */ (document.getElementById("faces")).content;

/** @type {(selector: string) => NodeListOf<HTMLInputElement>} */
const all = (selector) => app.querySelectorAll(selector);

/** @param {string} key @param {"localStorage" | "sessionStorage"} area */
function stored(key, area = "localStorage") {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/** @returns {Fields} */
function remembered() {
  try {
    return JSON.parse(stored(plan.memory) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {string} name */
const items = (name) => (query.get(name) ?? "").split(RegExp(plan.commas)).map((item) => item.trim()).filter(Boolean);

/** @param {string} name */
const keyOf = (name) =>
  name in plan.lists ? Math.min(items(name).length, plan.lists[name].length) : items(name)[0]?.toLowerCase();

/** @param {Option} option */
function setBy({ names, unless = "", fields }) {
  if (query.has(unless)) return [];
  const keys = names.length > 1 ? [names.map(keyOf).join("&")] : items(names[0]);
  return keys.map((key) => fields[key.toLowerCase()]);
}

/** @param {[string, string[]]} list */
function listed([name, fields]) {
  const given = fields.map((_, index) => items(name)[index] ?? "");
  const applies = given[0] && given.join() !== stored(plan.renamed);
  return Object.fromEntries(applies ? fields.map((field, index) => [field, given[index]]) : []);
}

/** @type {Fields} */
const values = Object.assign(
  plan.fresh,
  remembered(),
  ...plan.options.flatMap(setBy),
  ...Object.entries(plan.lists).map(listed),
);

/** Where a − or + button leads, if anywhere. @param {HTMLElement} button */
function stepOf({ dataset: { steps = "", by } }) {
  const next = String(Number(values[steps]) + Number(by));
  return String(values[`${steps}-among`]).split(" ").includes(next) ? next : null;
}

function followValues() {
  for (const element of all("[data-when]")) {
    const { when = "", among = "" } = element.dataset;
    element.hidden = !among.split(" ").includes(values[when]);
  }
  for (const element of all("[data-words]")) element.textContent = values[element.dataset.words ?? ""] ?? "";
  for (const button of all("[data-steps]")) {
    if (button.classList.toggle("off", !stepOf(button))) button.setAttribute("aria-disabled", "true");
    else button.removeAttribute("aria-disabled");
  }
}

function fillIn() {
  const templates = [...app.querySelectorAll("template")];
  const linked = templates.find(
    ({ dataset: { fragment, unless } }) =>
      fragment && location.hash.startsWith(`#${fragment}`) && stored(plan.resume) !== unless,
  );
  values.scene = linked?.dataset.scene ?? values.scene;
  const scene = templates.find(({ dataset }) => dataset.scene === values.scene);
  if (scene) app.replaceChildren(scene.content);
  app.dataset.scene = values.scene;
  for (const field of all("input, select")) {
    const value = values[field.name];
    if (typeof value !== "string") continue;
    if (field.type === "checkbox") field.checked = value === "1";
    else if (field.type === "text" || field.querySelector(`[value="${CSS.escape(value)}"]`)) field.value = value;
  }
  // A bot that the menus do not list is drawn disabled, and stays only where it has been chosen.
  for (const option of all("option:disabled")) {
    if (option.matches(":checked")) option.disabled = false;
    else option.remove();
  }
  for (const element of all("[data-face]")) {
    const face = faces.querySelector(`[data-name="${CSS.escape(values[element.dataset.face ?? ""])}"] > *`);
    if (face) element.replaceChildren(face.cloneNode(true));
  }
  followValues();
}

liarsdiceWords.translatePage();
fillIn();
root.toggleAttribute("data-resuming", (stored(plan.resume) ?? stored(plan.screens, "sessionStorage")) !== null);

const early = {
  /** @type {Map<string, string>} */
  fields: new Map(),
  /** @type {[string, string][]} */
  tapped: [],
  /** @type {(id: string, value: string, button?: HTMLElement) => void} */
  send(id, value, button) {
    if (button?.dataset.steps) {
      const next = stepOf(button);
      if (next) early.send(button.dataset.steps, next);
    } else if (button) {
      early.tapped.splice(0, 1, [id, value]);
      root.setAttribute("data-waiting", "");
    } else {
      early.fields.set(id, (values[id] = value));
      followValues();
    }
  },
};
Object.assign(globalThis, { liarsdiceEarly: early });

app.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  // A finger on a hold button is reported as it goes down and up. A keyboard's click has no detail.
  if (button && !(button.hasAttribute("data-hold") && event.detail)) early.send(button.id, "", button);
});

app.addEventListener("input", (event) => {
  const { name, type, checked, value } = /** @type {HTMLInputElement} */ (event.target);
  if (name) early.send(name, type === "checkbox" ? String(+checked) : value);
});
