// The page's side of offline play: installing the service worker, and choosing the moment to update.
import { has, until } from "./flags.js";
import { OWN_WORKER, ownWorkerServes } from "./own-worker.js";
import { scope, storeName } from "./store.js";

// Long enough to read two short sentences.
const NOTE_MS = 6000;

// Every tab with a game under way holds this lock, shared. An update needs it all to itself.
const PLAYING = `${storeName}:playing`;

const failedToStart = () => ["failed", "crashed"].includes(document.documentElement.dataset.boot);
const mayReload = () => has("idle") || failedToStart();

/** The service worker API, or undefined where it is missing or denied, as in a sandboxed frame. */
export function serviceWorkers() {
  if (globalThis.liarsdiceFiles) return undefined; // A single file has no service worker.
  try {
    return navigator.locks && navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Holds updates back while this tab loads or plays, and follows one that another tab lets in. */
export async function guardGames(workers) {
  let servedByOwn = ownWorkerServes(workers);
  workers.addEventListener("controllerchange", async () => {
    // Neither the first install nor a change to a parent site's worker brings a new release.
    const updated = servedByOwn && ownWorkerServes(workers);
    servedByOwn = ownWorkerServes(workers);
    if (!updated) return;
    await until(mayReload);
    location.reload();
  });

  const busy = () => has("playing") || !(has("ready") || failedToStart());
  for (;;) {
    await until(busy);
    await navigator.locks.request(PLAYING, { mode: "shared" }, () => until(() => !busy()));
  }
}

/** Resolves once every file is stored. Rejects if that cannot be done on this visit. */
export async function install(workers) {
  const registration = await workers.register(OWN_WORKER);
  watchForUpdates(registration);
  const first = !registration.active;
  const complete = first
    ? reaches(registration.installing ?? registration.waiting, "activated")
    : repair(registration.active);
  if (!(await complete)) throw new Error("The files for offline play could not be stored.");
  if (first) showReadyNote();
  document.documentElement.toggleAttribute("data-offline", true);
}

/** Lets a release that cannot start be replaced by one that can. */
export async function hopeForUpdate(workers) {
  const registration = await workers.getRegistration();
  if (registration?.scope === scope) watchForUpdates(registration);
}

/** Has the service worker put back what is missing: any site on the origin can clear the store. */
function repair(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage("repair", [port2]);
  });
}

/** Whether a service worker gets to `state`, rather than being thrown away. */
export function reaches(worker, state) {
  return new Promise((resolve) => {
    function check() {
      if (worker.state === state || worker.state === "redundant") resolve(worker.state === state);
    }
    worker.addEventListener("statechange", check);
    check();
  });
}

function watchForUpdates(registration) {
  async function follow(worker) {
    if (worker && registration.active && (await reaches(worker, "installed"))) applyWhenIdle(worker);
  }
  registration.addEventListener("updatefound", () => follow(registration.installing));
  follow(registration.waiting);
  follow(registration.installing);

  // An installed game can stay open for weeks. Failing to look, offline, is nothing to report.
  const look = () => document.hidden || !registration.active || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  look();
}

async function applyWhenIdle(worker) {
  while (worker.state === "installed") {
    await until(mayReload);
    await navigator.locks.request(PLAYING, async () => {
      if (!mayReload() || worker.state !== "installed") return;
      worker.postMessage("apply");
      await reaches(worker, "activated");
    });
  }
}

async function showReadyNote() {
  // Only iOS has navigator.standalone on a touch screen, and only iOS never offers to install.
  const needsHint = navigator.standalone === false && navigator.maxTouchPoints > 0 && window === top;
  document.getElementById("boot-ios").hidden = !needsHint;
  await until(() => has("idle"));
  const note = document.getElementById("boot-offline");
  note.hidden = false;
  setTimeout(() => (note.hidden = true), NOTE_MS);
}
