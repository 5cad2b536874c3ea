// Loads the script for online tables, and gives a table's lock to one tab at a time.
import { optional } from "./optional.js";

const SCRIPT = "./transport.js";
const LOCK_PREFIX = "liarsdice-lock:";

let failures = 0;

/** @param {(transport?: object) => void} done */
export function loadTransport(done) {
  // Browsers remember a failed import, so each retry needs a new address.
  import(failures ? `${SCRIPT}?${failures}` : SCRIPT).then(done, () => {
    failures += 1;
    done();
  });
}

/**
 * Takes a lock from whichever tab has it. Returns a function that gives it up.
 * @param {string} name
 * @param {(held: boolean) => void} onHeld
 */
export function claim(name, onHeld) {
  const wanted = new AbortController();
  const take = "locks" in navigator ? takeWebLock : takeStoredLock;
  take(name, (held) => queueMicrotask(() => wanted.signal.aborted || onHeld(held)), wanted.signal);
  return () => wanted.abort();
}

/** @typedef {(name: string, report: (held: boolean) => void, signal: AbortSignal) => void} TakeLock */

/** @type {TakeLock} */
function takeWebLock(name, report, signal) {
  function hold() {
    report(true);
    return signal.aborted || new Promise((release) => signal.addEventListener("abort", release));
  }
  const ask = async () => navigator.locks.request(name, { steal: true }, hold);
  // An abort means that another tab took the lock. Any other error means that locks are denied.
  // Storage is then denied too, so no other tab can have this seat.
  ask().catch((error) => report(error.name !== "AbortError"));
}

/**
 * Plain HTTP has no Web Locks, so there a lock belongs to the tab that last wrote its token to storage.
 * The token is never removed, as a sleeping tab must still find it when it wakes.
 * @type {TakeLock}
 */
function takeStoredLock(name, report, signal) {
  const [key, token] = [LOCK_PREFIX + name, String(Math.random())];
  let held = true;
  function check() {
    if (held && (localStorage.getItem(key) ?? token) !== token) report((held = false));
  }
  report(true);
  optional(() => {
    localStorage.setItem(key, token);
    // A tab that was asleep may have missed its storage events.
    for (const type of ["storage", "pageshow", "visibilitychange"]) addEventListener(type, check, { signal });
  });
}
