// Relays refuse an event that is dated ahead, or has expired. So dates come from the site's host, not the phone.
const TIMEOUT_MS = 2000;

export const DAY_SECONDS = 86_400;

let offset = 0;
/** @type {Promise<void> | undefined} */
let firstSync;

/**
 * Asks the site's own host for the time. Without an answer, the last one or the phone's clock is used.
 * Only the page's first question is waited for, so that a move after a wake is not held up.
 */
export function syncClock() {
  const sync = fetch(import.meta.url, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((response) => {
      const time = Date.parse(response.headers.get("Date") ?? "");
      if (time) offset = time - Date.now();
    })
    .catch(() => {});
  return (firstSync ??= sync);
}

/** Returns the host's time, in seconds. */
export const hostTime = () => Math.floor((Date.now() + offset) / 1000);

/**
 * Returns the dates for an event that is sealed now.
 * @param {number} lifetime In seconds.
 * @returns {import("./envelope.js").Dates}
 */
export function datesNow(lifetime) {
  const time = hostTime();
  // A cache in front of the host may give an old time. That is harmless as a date, but not in an expiry.
  // A phone whose clock runs ahead may at most double the lifetime.
  const lead = Math.min(Math.max(0, Math.floor(Date.now() / 1000) - time), lifetime);
  return { time, expiry: time + lead + lifetime };
}
