// Keeps a table connected to one relay, and sends it envelopes one at a time, backing off when it refuses.
import { NO_ANSWER, Socket } from "./socket.js";

const RECONNECT = { first: 500, longest: 15_000 };
const RESEND = { first: 2000, longest: 30_000 };
// A connection that lasts this long has worked, and the next failure starts the waits afresh.
const STEADY_MS = 30_000;
// A relay that wants payment, a login or proof of work will not soon change its mind.
const UNWELCOME = /^(blocked|restricted|auth-required|pow|mute):/;
const UNWELCOME_MS = 300_000;
const RATE_LIMITED = /^rate-limited:/;
// An envelope refused this often is not offered again until the phone next wakes. Rate limits do not count.
const MAX_REFUSALS = 3;
// No relay truncates a backlog this short, so the relay has lost any envelope that is missing from it.
const SHORT_BACKLOG = 100;

/**
 * Returns a wait that doubles with each failure. It varies, so that a room's phones do not all come back at once.
 * @param {{ first: number, longest: number }} waits
 * @param {number} failures
 */
const backOff = ({ first, longest }, failures) => Math.min(longest, first * 2 ** failures) * (1 - Math.random() / 4);

/**
 * @typedef {object} Owner
 * @property {import("./envelope.js").Table} table
 * @property {import("./inbox.js").Inbox} inbox
 * @property {Set<string>} outbox Every envelope that relays should hold, oldest first.
 * @property {Set<string>} unsent This phone's own messages that no relay holds yet.
 * @property {() => void} changed
 */

export class Relay {
  /** Whether it is subscribed, and its whole backlog has been delivered. */
  connected = false;
  /** The envelopes that it is known to hold, from its backlog or its echoes. @type {Set<string>} */
  holds = new Set();
  /** @type {Socket | undefined} */
  #socket;
  /** What has been offered on this socket and not refused. Undefined until the backlog is in. @type {Set<string> | undefined} */
  #offered;
  /** @type {Map<string, number>} */
  #refusals = new Map();
  /** The envelope that awaits its answer. @type {string | undefined} */
  #sending;
  #failures = { connecting: 0, sending: 0 };
  /** @type {Partial<Record<"reconnect" | "barred" | "resend", ReturnType<typeof setTimeout>>>} */
  #timers = {};
  #owner;

  /**
   * @param {string} url
   * @param {Owner} owner
   */
  constructor(url, owner) {
    this.url = url;
    this.#owner = owner;
    this.#connect();
  }

  /** Replaces the socket. This does not cut short a wait that the relay asked for. */
  wake() {
    if (this.#timers.barred) return;
    this.#failures.connecting = 0;
    this.#refusals.clear();
    this.#disconnect();
    this.#connect();
  }

  close() {
    this.#disconnect();
    Object.values(this.#timers).forEach(clearTimeout);
  }

  /** Offers what the relay lacks, one at a time, so that a refusal stops the rest. */
  async flush() {
    const [socket, offered] = [this.#socket, this.#offered];
    const envelope = socket && offered && !this.#sending && !this.#timers.resend && this.#mostUrgent(offered);
    if (!envelope) return;
    offered.add((this.#sending = envelope));
    const { taken, reason } = await socket.offer(envelope);
    if (socket !== this.#socket) return;
    if (reason.startsWith("duplicate:")) this.#confirm(envelope);
    if (this.#sending !== envelope) return; // Its echo came first.
    this.#sending = undefined;
    if (taken) void this.flush();
    else if (reason === NO_ANSWER) this.#reconnectLater(reason, 0);
    else this.#refused(envelope, reason);
  }

  /**
   * Picks the next envelope to offer: first those that no relay holds, and last those that were refused.
   * @param {Set<string>} offered
   */
  #mostUrgent(offered) {
    /** @param {string} envelope */
    const refusals = (envelope) => this.#refusals.get(envelope) ?? 0;
    /** @param {string} envelope */
    const rank = (envelope) => 2 * refusals(envelope) + Number(!this.#owner.unsent.has(envelope));
    return [...this.#owner.outbox]
      .filter((envelope) => !this.holds.has(envelope) && !offered.has(envelope) && refusals(envelope) < MAX_REFUSALS)
      .sort((one, other) => rank(one) - rank(other))
      .at(0);
  }

  /**
   * @param {string} envelope
   * @param {string} reason
   */
  #refused(envelope, reason) {
    this.#offered?.delete(envelope);
    if (!RATE_LIMITED.test(reason)) this.#refusals.set(envelope, (this.#refusals.get(envelope) ?? 0) + 1);
    const wait = UNWELCOME.test(reason) ? UNWELCOME_MS : backOff(RESEND, this.#failures.sending++);
    this.#after("resend", wait, () => void this.flush());
  }

  /** @param {string} envelope */
  #confirm(envelope) {
    this.holds.add(envelope);
    this.#owner.changed();
    if (this.#sending !== envelope) return;
    this.#sending = undefined;
    // One success does not mean that a rate limit has lifted.
    this.#failures.sending = Math.max(0, this.#failures.sending - 1);
    void this.flush();
  }

  #connect() {
    const { table, inbox, outbox, changed } = this.#owner;
    const socket = (this.#socket = new Socket(this.url, table));
    const began = performance.now();
    void socket.listen({
      stored: async (envelopes) => {
        const earlier = envelopes.length < SHORT_BACKLOG ? [] : [...this.holds].filter((held) => outbox.has(held));
        this.holds = new Set([...earlier, ...envelopes]);
        this.#offered = new Set();
        void this.flush();
        await Promise.all(envelopes.map((envelope) => inbox.take(this.url, envelope)));
        if (socket !== this.#socket) return;
        this.connected = true;
        changed();
      },
      arrived: (envelope) => {
        if (outbox.has(envelope)) this.#confirm(envelope);
        void inbox.take(this.url, envelope);
      },
      lost: (reason) => this.#reconnectLater(reason, performance.now() - began),
    });
  }

  /**
   * @param {string} reason
   * @param {number} lasted
   */
  #reconnectLater(reason, lasted) {
    this.#disconnect();
    if (lasted > STEADY_MS) this.#failures.connecting = 0;
    const connect = () => this.#connect();
    if (UNWELCOME.test(reason)) this.#after("barred", UNWELCOME_MS, connect);
    else if (RATE_LIMITED.test(reason)) this.#after("barred", RESEND.longest, connect);
    else this.#after("reconnect", backOff(RECONNECT, this.#failures.connecting++), connect);
  }

  #disconnect() {
    clearTimeout(this.#timers.reconnect);
    this.#socket?.disconnect();
    this.#socket = this.#offered = this.#sending = undefined;
    this.connected = false;
    this.#owner.changed();
  }

  /**
   * @param {"reconnect" | "barred" | "resend"} name
   * @param {number} wait
   * @param {() => void} act
   */
  #after(name, wait, act) {
    this.#timers[name] = setTimeout(() => {
      delete this.#timers[name];
      act();
    }, wait);
  }
}
