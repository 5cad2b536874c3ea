// Verifies and decrypts incoming envelopes. Each sender is rate-limited first, and senders are served in turn.
import { messagesIn, senderOf, unseal } from "./envelope.js";

/** @typedef {import("./envelope.js").Message} Message */
/** @typedef {{ envelope: string, relay: string, done: () => void }} Arrival */

// Limits for each relay. A burst has to hold a whole evening's log, which a phone that joins late gets at once.
const EACH_SENDER = { burst: 1000, perSecond: 5 };
const ALL_STRANGERS = { burst: 2000, perSecond: 10 };
// Beyond this many, the limiters or the seen envelopes are forgotten, so that junk cannot fill the memory.
const MAX_REMEMBERED = 20_000;
// A long backlog is handed over in parts, so that a new move does not wait for the end of it.
const BATCH_MS = 200;

class RateLimiter {
  /** @param {{ burst: number, perSecond: number }} limit */
  constructor(limit) {
    this.limit = limit;
    this.left = limit.burst;
    this.at = performance.now();
  }

  isSpent() {
    const now = performance.now();
    this.left = Math.min(this.limit.burst, this.left + ((now - this.at) / 1000) * this.limit.perSecond);
    this.at = now;
    return this.left < 1;
  }
}

export class Inbox {
  /** The keys at the table. @type {Set<string>} */
  favoured = new Set();
  /** @type {Map<string, RateLimiter>} */
  #limiters = new Map();
  /** Each favoured sender has a queue, and strangers share one. @type {Map<string, Arrival[]>} */
  #queues = new Map();
  /** @type {Map<string, Promise<void>>} */
  #waiting = new Map();
  #working = false;
  #table;
  #seen;
  #onMessages;

  /**
   * @param {import("./envelope.js").Table} table
   * @param {string[]} known
   * @param {(messages: Message[]) => void} onMessages
   */
  constructor(table, known, onMessages) {
    this.#table = table;
    this.#seen = new Set(known);
    this.#onMessages = onMessages;
  }

  /**
   * Queues an envelope, and returns a promise that resolves once it has been delivered or refused.
   * Returns undefined for one that has been seen before, or is over the rate limit.
   * @param {string} relay
   * @param {string} envelope
   */
  take(relay, envelope) {
    if (this.#waiting.has(envelope) || this.#seen.has(envelope)) return this.#waiting.get(envelope);
    const sender = senderOf(envelope);
    if (this.#limitersFor(relay, sender).some((limiter) => limiter.isSpent())) return undefined;
    this.#charge(relay, sender);
    const name = this.favoured.has(sender) ? sender : "";
    const queue = this.#queues.get(name) ?? [];
    this.#queues.set(name, queue);
    this.#waiting.set(envelope, new Promise((done) => queue.push({ envelope, relay, done })));
    if (!this.#working) void this.#work();
    return this.#waiting.get(envelope);
  }

  /**
   * Marks this phone's own envelope, so that it is not checked when a relay echoes it.
   * @param {string} envelope
   */
  markSeen(envelope) {
    this.#seen.add(envelope);
  }

  close() {
    this.#queues.clear();
  }

  /**
   * @param {string} relay
   * @param {string} sender
   */
  #limitersFor(relay, sender) {
    if (this.#limiters.size > MAX_REMEMBERED) this.#limiters.clear();
    /** @type {(name: string, limit: typeof EACH_SENDER) => RateLimiter} */
    const find = (name, limit) => {
      const limiter = this.#limiters.get(name) ?? new RateLimiter(limit);
      this.#limiters.set(name, limiter);
      return limiter;
    };
    const shared = this.favoured.has(sender) ? [] : [find(relay, ALL_STRANGERS)];
    // Once the strangers' shared limit is spent, new keys get no limiter of their own.
    return shared[0]?.isSpent() ? shared : [...shared, find(`${relay} ${sender}`, EACH_SENDER)];
  }

  /**
   * @param {string} relay
   * @param {string} sender
   */
  #charge(relay, sender) {
    for (const limiter of this.#limitersFor(relay, sender)) limiter.left -= 1;
  }

  async #work() {
    this.#working = true;
    while (this.#queues.size) {
      const [arrivals, messages] = [/** @type {Arrival[]} */ ([]), /** @type {Message[]} */ ([])];
      const end = performance.now() + BATCH_MS;
      for (let next; performance.now() < end && (next = this.#next()); ) {
        arrivals.push(next);
        messages.push(...(await this.#open(next)));
      }
      if (messages.length) this.#onMessages(messages);
      for (const { envelope, done } of arrivals) {
        this.#waiting.delete(envelope);
        done();
      }
    }
    this.#working = false;
  }

  /** Takes an arrival from the first queue, and moves that queue to the back. */
  #next() {
    for (const [name, queue] of this.#queues) {
      this.#queues.delete(name);
      if (queue.length > 1) this.#queues.set(name, queue);
      return queue.shift();
    }
    return undefined;
  }

  /**
   * @param {Arrival} arrival
   * @returns {Promise<Message[]>}
   */
  async #open({ envelope, relay }) {
    if (this.#seen.size > MAX_REMEMBERED) this.#seen.clear();
    this.#seen.add(envelope);
    const inside = await unseal(this.#table, envelope);
    if (!Array.isArray(inside)) return inside === undefined ? [] : [[senderOf(envelope), inside, envelope]];
    // A bundle's messages count against its sender's limit. They are delivered even if seen before,
    // because Python may have dropped them during a flood.
    inside.forEach(() => this.#charge(relay, senderOf(envelope)));
    return messagesIn(this.#table, inside);
  }
}
