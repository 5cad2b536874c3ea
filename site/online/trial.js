// Tries a relay as a table would use it, for `liarsdice relays` and the site's relays.html.
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

import { datesNow } from "./clock.js";
import { MAX_BUNDLE, makeKeys, seal, tableOf } from "./envelope.js";
import { Socket } from "./socket.js";

// A game's largest burst: eight phones sit down, start, and play their first round.
const PHONES = 8;
const BURST = 40;
const USUAL_TEXT = 200;
const LIFETIME_SECONDS = 3600;
// A relay words its own refusal, at any length.
const MAX_REASON = 200;

/**
 * Sends a burst of messages, the first of the largest size, then looks for them on a new connection.
 * It stops at the first refusal.
 * @param {string} url
 * @returns {Promise<{ works: boolean, finding: string }>}
 */
export async function tryRelay(url) {
  const table = tableOf(bytesToHex(randomBytes(16)));
  const [sender, latecomer] = [new Socket(url, table), new Socket(url, table)];
  /** @type {(socket: Socket) => Promise<string[]>} */
  const storedAt = (socket) => new Promise((stored, lost) => socket.listen({ stored, arrived() {}, lost }));
  try {
    await storedAt(sender);
    const phones = Array.from({ length: PHONES }, makeKeys);
    const [sent, echoes] = [/** @type {string[]} */ ([]), /** @type {number[]} */ ([])];
    while (sent.length < BURST) {
      const inside = sent.length ? "-".repeat(USUAL_TEXT) : ["-".repeat(MAX_BUNDLE)];
      const envelope = seal(table, phones[sent.length % PHONES], datesNow(LIFETIME_SECONDS), inside);
      const began = performance.now();
      const reason = await sender.offer(envelope);
      if (reason !== undefined) return failure(`took ${sent.length} of ${BURST} messages, then: ${quoted(reason)}`);
      echoes.push(performance.now() - began);
      sent.push(envelope);
    }
    const held = await storedAt(latecomer);
    const kept = sent.filter((envelope) => held.includes(envelope)).length;
    if (kept < BURST) return failure(`kept only ${kept} of ${BURST} messages`);
    const median = echoes.sort((one, other) => one - other)[BURST / 2];
    return { works: true, finding: `took and kept ${BURST} messages, with an echo in ${Math.round(median)} ms` };
  } catch (reason) {
    return failure(quoted(String(reason)));
  } finally {
    sender.disconnect();
    latecomer.disconnect();
  }
}

/** @param {string} finding */
const failure = (finding) => ({ works: false, finding });

/** Quotes a relay's words, without the control characters that a terminal would obey. @param {string} reason */
const quoted = (reason) => `"${reason.slice(0, MAX_REASON).replace(/\p{C}/gu, " ")}"`;
