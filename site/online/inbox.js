// Verifies and decrypts incoming envelopes. Each sender is rate-limited first. The keys at the table are served in
// turn, and strangers and floods only when none of those is waiting.
import { messagesIn, senderOf, unseal } from "./envelope.js";

/** @typedef {import("./envelope.js").Message} Message */
/** @typedef {{ envelope: string, relay: string, isFlood: boolean }} Arrival */

// Limits for each relay. A burst has to hold a whole evening's log, which a phone that joins late gets at once.
const EACH_SENDER = { burst: 1000, perSecond: 5 };
const ALL_STRANGERS = { burst: 2000, perSecond: 10 };
// A key at the table that sends faster than this waits with the strangers.
const FAIR_PACE = { burst: 50, perSecond: 2 };
// More strangers' envelopes than this are a flood. They are then opened newest first, with pauses.
const FLOOD = 50;
const FLOOD_PAUSE_MS = 15;
// Beyond this many, the limiters or the seen envelopes are forgotten, so that junk cannot fill the memory.
const MAX_REMEMBERED = 20_000;
// A long queue is handed over in parts of this many, since each part makes Python redraw.
const BATCH = 50;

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
  #favoured = new Set();
  /** @type {Map<string, RateLimiter>} */
  #limiters = new Map();
  /** A queue for each favoured sender that has something waiting. @type {Map<string, Arrival[]>} */
  #queues = new Map();
  /** @type {Arrival[]} */
  #strangers = [];
  /** Opened, and not handed over yet. @type {Message[]} */
  #batch = [];
  /** The backlogs that are being waited for. @type {{ strangersLeft: number, done: () => void }[]} */
  #backlogs = [];
  // A message to itself lets sockets and taps in between two envelopes. A timer would be slowed in a hidden tab.
  #turns = new MessageChannel();
  #hasTurn = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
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
    this.#turns.port1.onmessage = () => {
      this.#hasTurn = false;
      this.#work();
    };
  }

  /** @param {string[]} senders */
  favour(senders) {
    this.#favoured = new Set(senders);
    for (const arrival of this.#strangers.splice(0)) this.#queue(arrival);
    this.#planWork();
  }

  /** @param {string} envelope */
  isFavoured(envelope) {
    return this.#favoured.has(senderOf(envelope));
  }

  /**
   * Takes an envelope that has just been sent. A move is delivered before this returns, unless others are waiting.
   * @param {string} relay
   * @param {string} envelope
   */
  take(relay, envelope) {
    if (!this.#admit(relay, envelope)) return;
    const pace = this.isFavoured(envelope) && this.#limiter(`pace ${relay} ${senderOf(envelope)}`, FAIR_PACE);
    const isFlood = pace && pace.isSpent();
    if (pace && !isFlood) pace.left -= 1;
    this.#queue({ envelope, relay, isFlood });
    if (pace && !isFlood) this.#work();
    else this.#planWork();
  }

  /**
   * Takes what a relay had stored. Resolves once that has been delivered, but does not wait for the end of a flood.
   * @param {string} relay
   * @param {string[]} envelopes
   * @returns {Promise<void>}
   */
  takeBacklog(relay, envelopes) {
    for (const envelope of envelopes) if (this.#admit(relay, envelope)) this.#queue({ envelope, relay, isFlood: false });
    this.#planWork();
    return new Promise((done) => this.#backlogs.push({ strangersLeft: FLOOD, done }));
  }

  /**
   * Marks this phone's own envelope, so that it is not checked when a relay echoes it.
   * @param {string} envelope
   */
  markSeen(envelope) {
    if (this.#seen.size > MAX_REMEMBERED) this.#seen.clear();
    this.#seen.add(envelope);
  }

  close() {
    clearTimeout(this.#pause);
    this.#turns.port1.close();
    this.#queues.clear();
    this.#strangers = [];
  }

  /**
   * Whether an envelope is new and within the rate limits. If so, it is counted against them.
   * @param {string} relay
   * @param {string} envelope
   */
  #admit(relay, envelope) {
    if (this.#seen.has(envelope)) return false;
    const limiters = this.#limitersFor(relay, envelope);
    if (limiters.some((limiter) => limiter.isSpent())) return false;
    for (const limiter of limiters) limiter.left -= 1;
    this.markSeen(envelope);
    return true;
  }

  /**
   * @param {string} relay
   * @param {string} envelope
   */
  #limitersFor(relay, envelope) {
    const shared = this.isFavoured(envelope) ? [] : [this.#limiter(relay, ALL_STRANGERS)];
    // Once the strangers' shared limit is spent, new keys get no limiter of their own.
    return shared[0]?.isSpent() ? shared : [...shared, this.#limiter(`${relay} ${senderOf(envelope)}`, EACH_SENDER)];
  }

  /**
   * @param {string} name
   * @param {typeof EACH_SENDER} limit
   */
  #limiter(name, limit) {
    if (this.#limiters.size > MAX_REMEMBERED) this.#limiters.clear();
    const limiter = this.#limiters.get(name) ?? new RateLimiter(limit);
    this.#limiters.set(name, limiter);
    return limiter;
  }

  /** @param {Arrival} arrival */
  #queue(arrival) {
    const sender = senderOf(arrival.envelope);
    if (arrival.isFlood || !this.#favoured.has(sender)) this.#strangers.push(arrival);
    else if (!this.#queues.get(sender)?.push(arrival)) this.#queues.set(sender, [arrival]);
  }

  #planWork() {
    if (!this.#queues.size && this.#strangers.length > FLOOD && !this.#backlogs.length) {
      this.#pause ??= setTimeout(() => {
        this.#pause = undefined;
        this.#work();
      }, FLOOD_PAUSE_MS);
    } else if (!this.#hasTurn) {
      this.#hasTurn = true;
      this.#turns.port2.postMessage(null);
    }
  }

  /** Opens one envelope. Hands the batch over if that was the last of its queue, or the batch is full. */
  #work() {
    const [first] = this.#queues;
    const queue = first?.[1] ?? this.#strangers;
    const arrival = !first && queue.length > FLOOD ? queue.pop() : queue.shift();
    if (first) {
      // The sender goes to the back of the line.
      this.#queues.delete(first[0]);
      if (queue.length) this.#queues.set(...first);
    } else {
      for (const backlog of this.#backlogs) backlog.strangersLeft -= 1;
    }
    if (arrival) this.#batch.push(...this.#open(arrival));
    const isDue = !queue.length || this.#batch.length >= BATCH || this.#finishedBacklogs().length > 0;
    if (isDue && this.#batch.length) this.#onMessages(this.#batch.splice(0));
    // Worked out again, because the listener may have favoured more senders.
    const finished = this.#finishedBacklogs();
    this.#backlogs = this.#backlogs.filter((backlog) => !finished.includes(backlog));
    for (const { done } of finished) done();
    if (this.#queues.size || this.#strangers.length) this.#planWork();
  }

  #finishedBacklogs() {
    if (this.#queues.size) return [];
    return this.#backlogs.filter(({ strangersLeft }) => strangersLeft <= 0 || !this.#strangers.length);
  }

  /**
   * @param {Arrival} arrival
   * @returns {Message[]}
   */
  #open({ envelope, relay }) {
    const inside = unseal(this.#table, envelope);
    if (!Array.isArray(inside)) return inside === undefined ? [] : [[senderOf(envelope), inside, envelope]];
    // A bundle's messages count against its sender's limit. They are delivered even if seen before,
    // because Python may have dropped them during a flood.
    for (const limiter of this.#limitersFor(relay, envelope)) limiter.left -= inside.length;
    return messagesIn(this.#table, inside);
  }
}
