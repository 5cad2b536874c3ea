// Keeps a table connected to one relay, sends it one envelope at a time, and backs off when it fails or refuses.
import { hostTime } from "./clock.js";
import { datesOf } from "./envelope.js";
import { Refusals, refusalOf } from "./refusals.js";
import { NO_ANSWER, Socket } from "./socket.js";

const RECONNECT = { first: 500, longest: 15_000 };
// While another relay is connected, one that keeps failing is tried only at every so many of those waits.
const SPARE_TRIES = 8;
const RESEND = { first: 2000, longest: 120_000 };
// A connection that lasts this long has worked, and the next failure starts the waits afresh.
const STEADY_MS = 30_000;
// A reconnection asks for this much before the newest event heard. It covers an envelope's wait in its sender's
// outbox, and the difference between two phones' clocks.
const OVERLAP_SECONDS = 120;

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
 * @property {Promise<void>} clockSet Resolves once `hostTime` can be relied on.
 * @property {() => boolean} isConnected Whether any relay is.
 * @property {(relay: Relay, envelope: string) => void} arrived Called for each envelope after the backlog.
 * @property {() => void} changed
 */

export class Relay {
  /** Whether it is subscribed, and its backlog has been delivered. */
  connected = false;
  /** Whether its last connection failed, and no new one has worked yet. */
  down = false;
  /** The envelopes that it is known to hold. @type {Set<string>} */
  holds = new Set();
  refusals;
  /** @type {Socket | undefined} */
  #socket;
  #listening = false;
  /** The envelope that awaits the relay's yes or no. @type {string | undefined} */
  #sending;
  /** The date of the newest envelope heard, in seconds. */
  #newest = 0;
  #failures = { connecting: 0, sending: 0 };
  /** @type {Partial<Record<"reconnect" | "barred" | "resend" | "rest", ReturnType<typeof setTimeout>>>} */
  #timers = {};
  #owner;

  /**
   * @param {string} url
   * @param {Owner} owner
   */
  constructor(url, owner) {
    this.url = url;
    this.refusals = new Refusals(url);
    this.#owner = owner;
    if (this.refusals.current === "banned") this.#stayAway(this.refusals.restLeft);
    else this.#connect();
  }

  /** Whether it can be expected to take a message. It may still be connecting. */
  get willing() {
    return !this.down && !this.refusals.current;
  }

  /** Whether it refuses this phone outright. One that only limits it can still be a last resort. */
  get refusing() {
    return this.refusals.current === "banned" || this.refusals.current === "unwelcome";
  }

  /** Whether it has refused the last envelope, and must not be offered another yet. */
  get backingOff() {
    return Boolean(this.#timers.resend);
  }

  /** Whether `offer` may be called now. */
  get free() {
    return this.#listening && !this.#sending && !this.backingOff && !this.refusing;
  }

  /** Replaces the socket. This does not cut short a wait that the relay asked for. */
  wake() {
    if (this.#timers.barred) return;
    this.#failures.connecting = 0;
    this.#disconnect();
    this.#connect();
  }

  close() {
    this.#disconnect();
    Object.values(this.#timers).forEach(clearTimeout);
  }

  /**
   * Sends an envelope.
   * @param {string} envelope
   * @param {() => void} rejected Called if the relay finds fault with it, rather than with the rate or the sender.
   */
  async offer(envelope, rejected) {
    const socket = /** @type {Socket} */ (this.#socket);
    const answered = () => {
      if (socket === this.#socket && this.#sending === envelope) this.#sending = undefined;
      this.#owner.changed();
    };
    this.#sending = envelope;
    const reason = await socket.offer(envelope, answered);
    if (socket !== this.#socket) return;
    if (reason === undefined) {
      this.holds.add(envelope);
      // One success does not mean that a rate limit has lifted.
      this.#failures.sending = Math.max(0, this.#failures.sending - 1);
    } else if (reason === NO_ANSWER) {
      this.#reconnectLater(reason, 0);
    } else {
      const refusal = refusalOf(reason);
      if (refusal === "other") rejected();
      this.refusals.add(refusal);
      this.#after("rest", this.refusals.restLeft, this.#owner.changed);
      if (refusal === "banned") this.#stayAway(this.refusals.restLeft);
      else this.#after("resend", backOff(RESEND, this.#failures.sending++), this.#owner.changed);
    }
    answered();
  }

  /** @param {string} envelope */
  awaitsEcho(envelope) {
    return this.#socket?.awaitsEcho(envelope) ?? false;
  }

  #connect() {
    const { table, inbox, clockSet, arrived, changed } = this.#owner;
    const socket = (this.#socket = new Socket(this.url, table));
    const began = performance.now();
    /** @param {string[]} envelopes */
    const stored = async (envelopes) => {
      // A relay always sends its newest envelope, so one that sends none has lost them all.
      if (!envelopes.length) this.holds.clear();
      for (const envelope of envelopes) this.#heard(envelope);
      this.down = false;
      const delivered = inbox.takeBacklog(this.url, envelopes);
      await clockSet;
      if (socket !== this.#socket) return;
      this.#listening = true;
      changed();
      await delivered;
      if (socket !== this.#socket) return;
      this.connected = true;
      changed();
    };
    void socket.listen(
      {
        stored,
        arrived: (envelope) => {
          this.#heard(envelope);
          inbox.take(this.url, envelope);
          arrived(this, envelope);
        },
        lost: (reason) => this.#reconnectLater(reason, performance.now() - began),
      },
      this.#newest && this.#newest - OVERLAP_SECONDS,
    );
  }

  /** @param {string} envelope */
  #heard(envelope) {
    this.holds.add(envelope);
    // An envelope that is dated ahead must not hide those that come after it.
    this.#newest = Math.max(this.#newest, Math.min(datesOf(envelope).time, hostTime()));
  }

  /**
   * @param {string} reason
   * @param {number} lasted
   */
  #reconnectLater(reason, lasted) {
    const refusal = refusalOf(reason);
    if (refusal !== "other") {
      this.refusals.add(refusal);
      this.#stayAway(refusal === "limited" ? RESEND.longest : this.refusals.restLeft);
      return;
    }
    this.down = true;
    this.#disconnect();
    if (lasted > STEADY_MS) this.#failures.connecting = 0;
    const retry = () => {
      const failures = this.#failures.connecting++;
      const skips = () => failures > SPARE_TRIES && failures % SPARE_TRIES && this.#owner.isConnected();
      this.#after("reconnect", backOff(RECONNECT, failures), () => (skips() ? retry() : this.#connect()));
    };
    retry();
  }

  /** @param {number} wait */
  #stayAway(wait) {
    this.down = true;
    this.#disconnect();
    this.#after("barred", wait, () => this.#connect());
  }

  #disconnect() {
    clearTimeout(this.#timers.reconnect);
    this.#socket?.disconnect();
    this.#socket = this.#sending = undefined;
    this.connected = this.#listening = false;
    this.#owner.changed();
  }

  /**
   * @param {"reconnect" | "barred" | "resend" | "rest"} name
   * @param {number} wait
   * @param {() => void} act
   */
  #after(name, wait, act) {
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(() => {
      delete this.#timers[name];
      act();
    }, wait);
  }
}
