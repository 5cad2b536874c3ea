// Detects that the device has slept or changed network. Sockets can then be dead without having closed.
const HIDDEN_MS = 3000;
const TICK_MS = 5000;
const SLEEP_MS = 20_000;

/**
 * @param {() => void} wake
 * @param {AbortSignal} signal Ends the watch.
 */
export function onWaking(wake, signal) {
  let awakeAt = Date.now();
  /** @param {number} gap A longer time than this since the last check counts as sleep. */
  function check(gap) {
    const slept = Math.abs(Date.now() - awakeAt) > gap;
    awakeAt = Date.now();
    if (slept && !document.hidden) wake();
  }
  document.addEventListener("visibilitychange", () => check(HIDDEN_MS), { signal });
  for (const type of ["online", "offline"]) addEventListener(type, wake, { signal });
  // Closing a laptop's lid may fire no event, so a timer watches for a jump in the clock.
  const timer = setInterval(() => document.hidden || check(SLEEP_MS), TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}
