// Works out the set-up's fields from what was stored and what the URL asks, by a plan that the build wrote.
import { optional } from "./optional.js";
import { query } from "./query.js";

/** @param {string} key @param {"localStorage" | "sessionStorage"} area */
export const stored = (key, area = "localStorage") => optional(() => window[area].getItem(key)) ?? null;

/**
 * Returns the value of each of the plan's fields at the start of this visit.
 * @param {FieldsPlan} plan
 * @returns {Fields}
 */
export function startingValues(plan) {
  /** @param {string} name */
  const items = (name) => (query.get(name) ?? "").split(RegExp(plan.commas)).map((item) => item.trim()).filter(Boolean);
  const names = items("names");
  /** @param {string} name */
  const keyOf = (name) => (name === "names" ? Math.min(names.length, plan.seats) : items(name)[0]?.toLowerCase());

  const values = { ...plan.fresh, ...optional(() => JSON.parse(stored(plan.memory) ?? "")) };
  for (const option of plan.options) {
    const keys = option.names.length > 1 ? [option.names.map(keyOf).join("&")] : items(option.names[0]);
    if (!query.has(option.unless ?? "")) Object.assign(values, ...keys.map((key) => option.fields[key.toLowerCase()]));
  }
  const boxes = plan.names[values.scene] ?? [];
  const given = boxes.map((_, index) => names[index] ?? "");
  if (names.length && given.join() !== stored(plan.renamed)) boxes.forEach((box, index) => (values[box] = given[index]));
  return Object.fromEntries(Object.keys(plan.fresh).map((name) => [name, values[name]]));
}
