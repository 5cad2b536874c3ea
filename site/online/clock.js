// Relays refuse an event that is dated ahead, or has expired. So dates come from the site's host, not the phone.
const DAY_SECONDS = 86_400;
const TIMEOUT_MS = 2000;

let offset = 0;
/** @type {Promise<void>} */
let measured = Promise.resolve();

/** Asks the site's own host for the time. Without an answer, the last one or the phone's clock is used. */
export function syncClock() {
  measured = fetch(import.meta.url, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((response) => {
      const time = Date.parse(response.headers.get("Date") ?? "");
      if (time) offset = time - Date.now();
    })
    .catch(() => {});
}

/** @returns {Promise<import("./envelope.js").Dates>} */
export async function datesNow() {
  await measured;
  const [phone, host] = [Date.now(), Date.now() + offset].map((time) => Math.floor(time / 1000));
  // A cache in front of the host may give an old time. That is harmless as a date, but not in an expiry.
  return { time: host, expiry: Math.max(phone, host) + DAY_SECONDS };
}
