// Starts the game. PyScript also imports this module as its interpreter, through the two exports.
import { DownloadError, downloading } from "./download.js";
import { has, until } from "./flags.js";
import { guardGames, install, serviceWorkers } from "./offline.js";
import { runMain } from "./pyscript.js";
import { gather, startPython } from "./python.js";
import { deleteSnapshot, makeSnapshot, readSnapshot } from "./snapshot.js";
import { scope } from "./store.js";

// The rest of the bar stands for starting Python.
const DOWNLOAD_SHARE = 0.9;
// A hidden tab never paints, so the wait for a frame is cut short.
const FRAME_WAIT_MS = 200;

const plan = JSON.parse(document.getElementById("boot").dataset.plan);
const loading = globalThis.liarsdiceLoading;
const workers = serviceWorkers();

// The menu is painted before the large downloads compete with it. A return visit has none.
const mayFetch = workers?.controller ? Promise.resolve() : afterPaint();
const snapshot = readSnapshot(plan);
const python = startInterpreter();

export const { version } = plan;
export const loadPyodide = () => python.catch(() => new Promise(() => {})); // start() reports the failure.

function afterPaint() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, FRAME_WAIT_MS);
  });
}

async function startInterpreter() {
  const total = Object.values(plan.downloads).reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  const onBytes = (count) => loading.progress((DOWNLOAD_SHARE * (received += count)) / total);
  const [parts] = await Promise.all([gather(plan, { mayFetch, onBytes }), downloading(import(scope + plan.page))]);
  return startPython(plan, parts, { _loadSnapshot: await snapshot, stderr: console.error });
}

async function startPyScript() {
  await mayFetch;
  // Asked for all at once: left to themselves, these modules would load one after another.
  for (const href of plan.modules) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
  await runMain(plan);
}

async function start() {
  try {
    await Promise.all([python, startPyScript(), until(() => has("ready"))]);
  } catch (error) {
    const network = error instanceof DownloadError;
    if (!network && (await snapshot) && (await deleteSnapshot(plan))) return location.reload();
    console.error(error);
    return loading.fail(network ? "failed" : "crashed");
  }
  loading.finish();
  if (workers) prepareNextVisit().catch((error) => console.warn(error));
}

async function prepareNextVisit() {
  await install(workers);
  if (!(await snapshot)) await makeSnapshot(plan);
  document.documentElement.toggleAttribute("data-snapshot", true);
}

// Where storage is denied there are no locks either, and nothing to update.
if (workers) guardGames(workers).catch(() => {});
start();
