// Tells the game's service worker from a parent site's, which serves this page until the game's takes over.
import { scope } from "./store.js";

export const OWN_WORKER = `${scope}service-worker.js`;

/** @param {ServiceWorkerContainer | undefined} workers */
export const ownWorkerServes = (workers) => workers?.controller?.scriptURL === OWN_WORKER;
