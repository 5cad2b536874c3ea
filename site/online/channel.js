// Carries one table's messages over several relays. `Channel` in liarsdice/ports.py says what each method promises.
import { DAY_SECONDS, datesNow, syncClock } from "./clock.js";
import { bundlesOf, isEnvelope, makeKeys, messagesIn, seal, tableOf } from "./envelope.js";
import { Inbox } from "./inbox.js";
import { Outbox } from "./outbox.js";
import { Relay } from "./relay.js";
import { onWaking } from "./waking.js";

/** @typedef {import("./envelope.js").Keys} Keys */
/** @typedef {import("./envelope.js").Message} Message */
/** @typedef {"unreachable" | "limited" | "refused" | ""} Problem */
/** @typedef {[connected: string[], echoed: string[], unsent: number, problem: Problem]} RelayStatus */

// Most messages are echoed sooner than this, and each report of the status makes Python redraw.
const REPORT_DELAY_MS = 250;
// A relay that holds nothing may only be a spare. It counts as connected once the others have had this long.
const EMPTY_RELAY_MS = 2500;
const CHECKED_AT_ONCE = 10;

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Channel {
  /** Called whenever every relay has either delivered its backlog or failed. */
  onSettled = () => {};
  /** @type {Relay[]} */
  #relays = [];
  #outbox = new Outbox(this.#relays, (envelopes) => this.#seal((this.#keys ??= makeKeys()), envelopes));
  /** The keys that this phone last signed with, which also sign its bundles. @type {Keys | undefined} */
  #keys;
  /** @type {RelayStatus} */
  #lastStatus = [[], [], 0, ""];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #reportTimer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #emptyRelayTimer;
  #caughtUp = false;
  #heldUp = false;
  #reviewing = false;
  #closing = new AbortController();
  /** The end of the chain of tasks that must run in order. @type {Promise<void>} */
  #tasks;
  #table;
  #inbox;
  #onStatus;
  #lifetime;

  /**
   * @param {string} secret
   * @param {string[]} urls The preferred ones first.
   * @param {string[]} known
   * @param {(messages: Message[]) => void} onMessages
   * @param {(status: RelayStatus) => void} onStatus
   * @param {number} [lifetime] For how many seconds relays are asked to keep what is sent.
   */
  constructor(secret, urls, known, onMessages, onStatus, lifetime = DAY_SECONDS) {
    this.#table = tableOf(secret);
    this.#inbox = new Inbox(this.#table, known, (messages) => this.#notify(onMessages, messages));
    this.#onStatus = onStatus;
    this.#lifetime = lifetime;
    this.#tasks = urls.length ? syncClock() : Promise.resolve();
    if (urls.length) this.#connect(urls);
  }

  /**
   * @param {Keys} keys
   * @param {string} text
   * @param {(message: Message) => void} done
   * @param {number} [game]
   */
  seal(keys, text, done, game = 0) {
    this.#keys = keys;
    this.#enqueue(() => done([keys[1], text, this.#seal(keys, text, game)]));
  }

  /** @param {string} envelope */
  send(envelope) {
    if (!isEnvelope(envelope)) return; // It was damaged in storage, and no relay would take it.
    this.#inbox.markSeen(envelope);
    this.#outbox.send(envelope);
    this.#changed();
  }

  /**
   * @param {Keys} keys
   * @param {string[]} envelopes
   */
  passOn(keys, envelopes) {
    this.#keys = keys;
    for (const bundle of bundlesOf(envelopes)) this.#enqueue(() => this.#outbox.passOn(bundle));
  }

  /**
   * @param {string[]} envelopes
   * @param {(messages: Message[]) => void} done
   */
  check(envelopes, done) {
    /** @type {Message[]} */
    const messages = [];
    // A game's log takes seconds, so the page gets a turn between parts of it.
    for (let start = 0; start < envelopes.length; start += CHECKED_AT_ONCE) {
      this.#enqueue(async () => {
        await new Promise((resume) => setTimeout(resume));
        messages.push(...messagesIn(this.#table, envelopes.slice(start, start + CHECKED_AT_ONCE)));
      });
    }
    this.#enqueue(() => done(messages));
  }

  /** @param {string[]} senders */
  favour(senders) {
    this.#inbox.favour(senders);
  }

  close() {
    this.#closing.abort();
    for (const relay of this.#relays.splice(0)) relay.close();
    this.#inbox.close();
  }

  /**
   * @param {Keys} keys
   * @param {string | string[]} inside
   * @param {number} [game]
   */
  #seal(keys, inside, game) {
    const envelope = seal(this.#table, keys, datesNow(this.#lifetime), inside, game);
    if (Array.isArray(inside)) this.#inbox.markSeen(envelope);
    return envelope;
  }

  /** @param {string[]} urls */
  #connect(urls) {
    /** @type {import("./relay.js").Owner} */
    const owner = {
      table: this.#table,
      inbox: this.#inbox,
      clockSet: this.#tasks,
      isConnected: () => this.#relays.some(({ connected }) => connected),
      arrived: (relay, envelope) => this.#outbox.noteRoute(relay, envelope),
      changed: () => this.#changed(),
    };
    this.#relays.push(...urls.map((url) => new Relay(url, owner)));
    onWaking(() => {
      void syncClock();
      this.#outbox.wake();
      for (const relay of this.#relays) relay.wake();
    }, this.#closing.signal);
  }

  #changed() {
    if (this.#reviewing) return;
    this.#reviewing = true;
    queueMicrotask(() => {
      this.#reviewing = false;
      if (!this.#closing.signal.aborted) this.#review();
    });
  }

  /** Sends what is due, and reports the status if it has changed. */
  #review() {
    this.#outbox.flush();
    const settled = this.#relays.every(({ connected, down }) => connected || down);
    this.#updateCaughtUp(settled);
    if (!isSame(this.#status().slice(0, 2), this.#lastStatus.slice(0, 2))) this.#report();
    else this.#reportTimer ??= setTimeout(() => this.#report(), REPORT_DELAY_MS);
    if (settled) this.onSettled();
  }

  /** @param {boolean} settled */
  #updateCaughtUp(settled) {
    const connected = this.#relays.filter((relay) => relay.connected);
    if (!connected.length) {
      clearTimeout(this.#emptyRelayTimer);
      [this.#caughtUp, this.#emptyRelayTimer] = [false, undefined];
    } else if (settled || connected.some(({ holds }) => holds.size)) {
      this.#caughtUp = true;
    } else {
      this.#emptyRelayTimer ??= setTimeout(() => {
        this.#caughtUp = true;
        this.#changed();
      }, EMPTY_RELAY_MS);
    }
  }

  /** @returns {RelayStatus} */
  #status() {
    /** @param {(relay: Relay) => boolean} test */
    const urls = (test) => this.#relays.filter(test).map(({ url }) => url);
    return [
      urls(({ connected }) => connected && this.#caughtUp),
      urls((relay) => this.#outbox.echoed.has(relay)),
      this.#outbox.unsent,
      this.#problem(),
    ];
  }

  /** @returns {Problem} */
  #problem() {
    if (!this.#relays.length || this.#relays.some(({ willing }) => willing)) return "";
    const lastResorts = this.#relays.filter(({ down, refusing }) => !down && !refusing);
    if (!lastResorts.length) return this.#relays.some(({ refusals }) => refusals.current) ? "refused" : "unreachable";
    // A message that has been refused stays a problem while it is tried again.
    this.#heldUp = this.#outbox.unsent > 0 && (this.#heldUp || lastResorts.every(({ backingOff }) => backingOff));
    if (!this.#heldUp) return "";
    return lastResorts.some(({ refusals }) => refusals.current === "limited") ? "limited" : "refused";
  }

  #report() {
    clearTimeout(this.#reportTimer);
    this.#reportTimer = undefined;
    if (!isSame(this.#lastStatus, (this.#lastStatus = this.#status()))) this.#notify(this.#onStatus, this.#lastStatus);
  }

  /** @param {() => void | Promise<void>} work */
  #enqueue(work) {
    this.#tasks = this.#tasks.then(() => (this.#closing.signal.aborted ? undefined : work())).catch(reportError);
  }

  /**
   * Calls a listener, unless the channel is closed. An error in it does not stop later messages.
   * @template Value
   * @param {(value: Value) => void} listener
   * @param {Value} value
   */
  #notify(listener, value) {
    try {
      if (!this.#closing.signal.aborted) listener(value);
    } catch (error) {
      reportError(error);
    }
  }
}
