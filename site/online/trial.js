// Tries a relay as a table would use it, for `liarsdice relays`. This is no part of the site.
import { MAX_BUNDLE, makeKeys, seal, tableOf } from "./envelope.js";
import { Socket } from "./socket.js";

const ECHO_MS = 10_000;
const KEEP_SECONDS = 86_400;

/**
 * Sends one message of the largest size, waits for its echo, then looks for it on a new connection.
 * @param {string} url
 * @returns {Promise<{ echo: number } | { trouble: string }>} The milliseconds to the echo, or what went wrong.
 */
export async function tryRelay(url) {
  const table = await tableOf(crypto.randomUUID().replaceAll("-", ""));
  const time = Math.floor(Date.now() / 1000);
  const envelope = await seal(table, makeKeys(), { time, expiry: time + KEEP_SECONDS }, ["-".repeat(MAX_BUNDLE)]);
  const [sender, latecomer] = [new Socket(url, table), new Socket(url, table)];
  try {
    const echo = await timeEcho(sender, envelope);
    /** @type {string[]} */
    const held = await new Promise((stored, lost) => latecomer.listen({ stored, arrived() {}, lost }));
    return held.includes(envelope) ? { echo } : { trouble: "it did not keep the message" };
  } catch (reason) {
    return { trouble: String(reason) };
  } finally {
    sender.disconnect();
    latecomer.disconnect();
  }
}

/**
 * @param {Socket} socket
 * @param {string} envelope
 * @returns {Promise<number>}
 */
function timeEcho(socket, envelope) {
  return new Promise((resolve, reject) => {
    let sent = 0;
    void socket.listen({
      async stored() {
        sent = performance.now();
        setTimeout(reject, ECHO_MS, "it did not echo the message");
        const { taken, reason } = await socket.offer(envelope);
        if (!taken) reject(reason);
      },
      arrived: (echo) => echo === envelope && resolve(performance.now() - sent),
      lost: reject,
    });
  });
}
