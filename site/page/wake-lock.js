// Keeps the screen on during a game.
import { allowed } from "./policy.js";

let wanted = false;
let asking = false;
/** @type {WakeLockSentinel | undefined} */
let lock;

/** @param {boolean} on */
export function keepAwake(on) {
  if (on === wanted) return;
  wanted = on;
  void settle();
}

const needed = () => wanted && !document.hidden;

const request = async () => navigator.wakeLock.request("screen");
const release = async () => lock?.release();

// Takes the lock or gives it up, as needed. A browser that has none, or refuses, just lets the screen dim.
async function settle() {
  const held = lock && !lock.released;
  if (needed() && !held && !asking && allowed("screen-wake-lock")) {
    asking = true;
    lock = await request().catch(() => undefined);
    asking = false;
  }
  if (!needed()) {
    release().catch(() => {});
    lock = undefined;
  }
}

// The browser drops the lock whenever the page is hidden, and may at any other time. WebKit refuses one before a tap.
for (const type of ["visibilitychange", "click", "keydown"]) document.addEventListener(type, () => void settle());
