// Downloads the early screens. It is a module of its own so that it need not wait for the later styles.
/* global liarsdiceWords */
import { ownWorkerServes } from "../boot/own-worker.js";
import { optional } from "./optional.js";

async function fetchScreens() {
  // With the game stored on this device, Python starts too soon for them to be of use.
  if (optional(() => ownWorkerServes(navigator.serviceWorker))) return undefined;
  const response = await fetch(liarsdiceWords.offered[document.documentElement.lang].screens, { priority: "high" });
  return response.json();
}

// Without them, taps wait for Python.
export const download = fetchScreens().catch(() => undefined);
