// Reads a relay's refusal, and keeps count of how long to leave that relay alone.
import { optional } from "../page/optional.js";

/** @typedef {"banned" | "limited" | "unwelcome" | "other"} Refusal */
/** @typedef {{ refusal: Refusal, strikes: number, until: number }} Rest */

// NIP-01 gives each reason a prefix, but many relays leave it out or use the wrong one. The first match counts.
/** @type {[Refusal, RegExp][]} */
const WORDINGS = [
  ["banned", /\bban(ned)?\b|blacklist/i],
  ["limited", /rate.?limit|too (many|fast|much)|slow down|throttl|quota/i],
  ["unwelcome", /\b(blocked|restricted|auth\w*|pow|muted?|paid|pay\w*)\b|proof.of.work|not allowed|whitelist/i],
];

const MINUTE_MS = 60_000;
// The first rest, and then each later one. Eight phones so draw two refusals each in a game of 40 minutes.
const REST_MS = [10 * MINUTE_MS, 60 * MINUTE_MS];
// A relay's record is clean again this long after its rest.
const FORGET_MS = 6 * 60 * MINUTE_MS;
const STORAGE_PREFIX = "liarsdice-relay:";

/**
 * @param {string} reason
 * @returns {Refusal}
 */
export const refusalOf = (reason) => WORDINGS.find(([, wording]) => wording.test(reason))?.[0] ?? "other";

/** One relay's refusals. Bans and rate limits are stored, so that a reload or another tab honours them too. */
export class Refusals {
  /** @type {Rest | undefined} */
  #rest;
  #key;

  /** @param {string} url */
  constructor(url) {
    this.#key = STORAGE_PREFIX + url;
    /** @type {Rest | undefined} */
    const stored = optional(() => JSON.parse(localStorage.getItem(this.#key) ?? ""));
    const left = (stored?.until ?? NaN) - Date.now();
    // A rest that is longer than any can be was stored under a wrong clock.
    if (left > -FORGET_MS && left <= REST_MS[1]) this.#rest = stored;
  }

  /** How many rests the relay has been given. */
  get strikes() {
    return this.#rest?.strikes ?? 0;
  }

  get restLeft() {
    return Math.max(0, (this.#rest?.until ?? 0) - Date.now());
  }

  /** Why the relay is being left alone, if it is. */
  get current() {
    return this.restLeft ? this.#rest?.refusal : undefined;
  }

  /** @param {Refusal} refusal */
  add(refusal) {
    if (refusal === this.current) return;
    const length = REST_MS[this.strikes || refusal === "banned" ? 1 : 0];
    this.#rest = { refusal, strikes: this.strikes + 1, until: Date.now() + length };
    if (refusal === "banned" || refusal === "limited") {
      optional(() => localStorage.setItem(this.#key, JSON.stringify(this.#rest)));
    }
  }
}
