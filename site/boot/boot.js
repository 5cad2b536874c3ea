// Starts the game. PyScript also imports this module as its interpreter, through the two exports.
import { optional } from "../page/optional.js";
import { DownloadError, discardIfReplaceable, downloading } from "./download.js";
import { has, until } from "./flags.js";
import { scrollInsideFrame } from "./frame.js";
import { laterArchive } from "./later.js";
import { guardGames, hopeForUpdate, install, serviceWorkers } from "./offline.js";
import { ownWorkerServes } from "./own-worker.js";
import { runMain } from "./pyscript.js";
import { gather, startPython } from "./python.js";
import { makeSnapshot, readSnapshot } from "./snapshot.js";
import { forget, scope } from "./store.js";

// The rest of the bar stands for starting Python.
const DOWNLOAD_SHARE = 0.9;
// A hidden tab or frame never paints, so the wait for it is cut short.
const PAINT_WAIT_MS = 1000;

const plan = JSON.parse(document.getElementById("boot").dataset.plan);
const loading = globalThis.liarsdiceLoading;
const workers = serviceWorkers();

// The menu is painted before the large downloads compete with it. A return visit has none.
const mayFetch = ownWorkerServes(workers) ? Promise.resolve() : afterPaint();
const snapshot = readSnapshot(plan);
const later = laterArchive(plan.later);
const gathered = gatherParts();
const python = startInterpreter();

export const { version } = plan;
export const loadPyodide = () => python.catch(() => new Promise(() => {})); // start() reports the failure.

function afterPaint() {
  return new Promise((resolve) => {
    const onPaint = (entries) => entries.getEntriesByName("first-contentful-paint").length && resolve();
    optional(() => new PerformanceObserver(onPaint).observe({ type: "paint", buffered: true }));
    setTimeout(resolve, PAINT_WAIT_MS);
  });
}

async function gatherParts() {
  const total = Object.values(plan.downloads).reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const onBytes = (count) => loading.progress((DOWNLOAD_SHARE * (received += count)) / total);
  const page = mayFetch.then(() => import(scope + plan.page));
  const atHand = ownWorkerServes(workers) || Boolean(globalThis.liarsdiceFiles);
  const options = { mayFetch, onBytes, atHand, onStopped: loading.stop };
  const [parts] = await Promise.all([gather(plan, options), downloading(page)]);
  return parts;
}

async function startInterpreter() {
  const parts = await gathered;
  // A link, or a screen that the player has opened meanwhile, needs the second archive as soon as Python runs.
  if (location.hash || liarsdiceEarly.scenes.length > 1) later.hurry();
  const memory = await snapshot;
  const interpreter = await startPython(plan, parts, { _loadSnapshot: memory, stderr: console.error });
  await later.restore(interpreter);
  loading.progress(1);
  // Dice come from the system's generator. This keeps a snapshot from replaying any other random draw.
  interpreter.pyimport("random").seed();
  // Pyodide keeps hold of the bytes that it has copied. Giving the buffer away frees them.
  if (memory) structuredClone(null, { transfer: [memory.buffer] });
  return interpreter;
}

async function startPyScript() {
  await mayFetch;
  // Asked for all at once: left to themselves, these modules would load one after another.
  for (const href of plan.modules) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
  await globalThis.liarsdiceWords.first;
  await runMain(plan);
}

async function start() {
  try {
    await Promise.all([python, startPyScript(), until(() => has("ready"))]);
  } catch (error) {
    return recover(error);
  }
  loading.finish();
  await later.complete(await python);
  await (await gathered).secondary?.fetch().catch(console.warn);
  if (workers) prepareNextVisit().catch((error) => console.warn(error));
}

// Anything stored may be the cause. The snapshot goes first, as the game can do without it.
async function recover(error) {
  if ((await snapshot) && (await forget(plan.snapshot))) return location.reload();
  console.error(error);
  await Promise.all([...Object.values(plan.downloads), plan.later].map(discardIfReplaceable));
  loading.fail(error instanceof DownloadError ? "failed" : "crashed");
  if (workers) hopeForUpdate(workers).catch((error) => console.warn(error));
}

async function prepareNextVisit() {
  await install(workers);
  if (!(await snapshot)) await makeSnapshot(plan);
  document.documentElement.dataset.snapshot = (await snapshot) ? "used" : "made";
}

scrollInsideFrame();
// Where storage is denied there are no locks either, and nothing to update.
if (workers) guardGames(workers).catch(() => {});
start();
