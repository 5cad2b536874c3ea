// Moves this tab to the site's newest release at once, for a table that needs it. A reload alone would not,
// because it does not activate a waiting service worker.
import { reaches, serviceWorkers } from "../boot/offline.js";
import { scope } from "../boot/store.js";
import { optional } from "./optional.js";

const TIMEOUT_MS = 60_000;
// Names the release that this tab last reloaded for. A host that still serves the old page gets no second reload.
const TRIED = `liarsdice-update:${scope}`;

/** @param {Document} page */
const releaseOf = (page) => page.getElementById("release")?.getAttribute("value");

/** Installs and activates the newest service worker, if the game has one. Rejects if that fails. */
async function activateNewest() {
  const registration = await serviceWorkers()?.getRegistration();
  if (registration?.scope !== scope) return;
  const checked = await registration.update().then(() => true, () => false);
  const { installing } = registration;
  if (installing && !(await reaches(installing, "installed"))) throw new Error("The new release is not whole.");
  const { waiting } = registration;
  if (!waiting && !checked) throw new Error("The host is out of reach.");
  waiting?.postMessage("apply");
  const newest = waiting ?? registration.active;
  if (newest) await reaches(newest, "activated");
}

/** Returns the release that a reload would bring. */
async function nextRelease() {
  await activateNewest();
  const response = await fetch(`${scope}index.html`, { cache: "reload" });
  return releaseOf(new DOMParser().parseFromString(await response.text(), "text/html"));
}

/**
 * Reloads the page if there is a newer release, and otherwise calls `done`.
 * @param {(isNewest: boolean) => void} done
 */
export async function update(done) {
  // The screen that asks puts its link in the address once it has been drawn.
  await new Promise((resume) => setTimeout(resume));
  if (globalThis.liarsdiceFiles) return done(true); // A single file has nowhere to get an update from.
  const hadLink = Boolean(location.hash);
  const timeout = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS));
  const next = await Promise.race([nextRelease().catch(() => {}), timeout]);
  if (next === releaseOf(document)) return done(true);
  // A player who has left that screen is not interrupted.
  const hasLeft = hadLink && !location.hash;
  return next && !hasLeft && isFirstTry(next) ? location.reload() : done(false);
}

/**
 * Notes a reload for this release. Where that cannot be stored, any page but a reloaded one may reload.
 * @param {string} release
 */
function isFirstTry(release) {
  const noted = optional(() => {
    const before = sessionStorage.getItem(TRIED);
    sessionStorage.setItem(TRIED, release);
    return before !== release;
  });
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (optional(() => performance.getEntriesByType("navigation")) ?? []);
  return noted ?? visit?.type !== "reload";
}
