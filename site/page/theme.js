// Runs in the page's head, so that the look which the URL names is there for the first paint.
import { query } from "./query.js";

const root = document.documentElement;
const known = root.dataset.themes?.split(" ") ?? [];
const asked = query.get("theme");
const name = asked?.toLowerCase().match(/[\w-]+/)?.[0] ?? "";

if (known.includes(name)) root.dataset.theme = name;
else root.toggleAttribute("data-unknown-theme", asked !== undefined);

const felt = getComputedStyle(root).getPropertyValue("--felt").trim();
if (felt) document.querySelector('meta[name="theme-color"]')?.setAttribute("content", felt);
