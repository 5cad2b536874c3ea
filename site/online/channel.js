// Carries one table's messages over several relays. `Channel` in liarsdice/ports.py says what each method promises.
import { datesNow, syncClock } from "./clock.js";
import { bundlesOf, messagesIn, seal, tableOf } from "./envelope.js";
import { Inbox } from "./inbox.js";
import { Relay } from "./relay.js";
import { onWaking } from "./waking.js";

/** @typedef {import("./envelope.js").Message} Message */
/** @typedef {import("./envelope.js").Table} Table */
/** @typedef {[connected: string[], echoed: string[], unsent: number]} RelayStatus */

// Most messages are echoed sooner than this, and each report of the status makes Python redraw.
const REPORT_DELAY_MS = 250;

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Channel {
  /** @type {Relay[]} */
  #relays = [];
  /** @type {Set<string>} */
  #outbox = new Set();
  /** Envelopes given to `send` that no relay has echoed yet. @type {Set<string>} */
  #unsent = new Set();
  /** @type {Set<string>} */
  #echoed = new Set();
  /** @type {RelayStatus} */
  #lastStatus = [[], [], 0];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #reportTimer;
  #closing = new AbortController();
  /** The end of the chain of tasks that must run in order. @type {Promise<{ table: Table, inbox: Inbox }>} */
  #queue;
  #onStatus;

  /**
   * @param {string} secret
   * @param {string[]} urls
   * @param {string[]} known
   * @param {(messages: Message[]) => void} onMessages
   * @param {(status: RelayStatus) => void} onStatus
   */
  constructor(secret, urls, known, onMessages, onStatus) {
    this.#onStatus = onStatus;
    this.#queue = tableOf(secret).then((table) => {
      const inbox = new Inbox(table, known, (messages) => this.#notify(onMessages, messages));
      if (urls.length && !this.#closing.signal.aborted) this.#connect(urls, table, inbox);
      return { table, inbox };
    });
  }

  /**
   * @param {[string, string]} keys
   * @param {string} text
   * @param {(message: Message) => void} done
   */
  seal(keys, text, done) {
    this.#enqueue(async (table) => this.#notify(done, [keys[1], text, await seal(table, keys, await datesNow(), text)]));
  }

  /** @param {string} envelope */
  send(envelope) {
    if (!this.#outbox.has(envelope)) this.#unsent.add(envelope);
    this.#enqueue((_, inbox) => inbox.markSeen(envelope));
    this.#post(envelope);
  }

  /**
   * @param {[string, string]} keys
   * @param {string[]} envelopes
   */
  passOn(keys, envelopes) {
    for (const bundle of bundlesOf(envelopes)) {
      this.#enqueue(async (table) => this.#post(await seal(table, keys, await datesNow(), bundle)));
    }
  }

  /**
   * @param {string[]} envelopes
   * @param {(messages: Message[]) => void} done
   */
  check(envelopes, done) {
    this.#enqueue(async (table) => this.#notify(done, await messagesIn(table, envelopes)));
  }

  /** @param {string[]} senders */
  favour(senders) {
    this.#enqueue((_, inbox) => void (inbox.favoured = new Set(senders)));
  }

  close() {
    this.#closing.abort();
    for (const relay of this.#relays.splice(0)) relay.close();
    void this.#queue.then(({ inbox }) => inbox.close());
  }

  /**
   * @param {string[]} urls
   * @param {Table} table
   * @param {Inbox} inbox
   */
  #connect(urls, table, inbox) {
    const owner = { table, inbox, outbox: this.#outbox, unsent: this.#unsent, changed: () => this.#changed() };
    this.#relays = urls.map((url) => new Relay(url, owner));
    syncClock();
    onWaking(() => {
      syncClock();
      for (const relay of this.#relays) relay.wake();
    }, this.#closing.signal);
  }

  /** @param {string} envelope */
  #post(envelope) {
    this.#outbox.add(envelope);
    for (const relay of this.#relays) void relay.flush();
    this.#changed();
  }

  #changed() {
    queueMicrotask(() => {
      for (const { url, holds } of this.#relays) {
        for (const envelope of this.#unsent) if (holds.has(envelope)) this.#unsent.delete(envelope);
        if (!this.#echoed.has(url) && [...this.#outbox].some((envelope) => holds.has(envelope))) this.#echoed.add(url);
      }
      if (!isSame(this.#status().slice(0, 2), this.#lastStatus.slice(0, 2))) this.#report();
      else this.#reportTimer ??= setTimeout(() => this.#report(), REPORT_DELAY_MS);
    });
  }

  /** @returns {RelayStatus} */
  #status() {
    const connected = this.#relays.filter((relay) => relay.connected).map(({ url }) => url);
    const echoed = this.#relays.map(({ url }) => url).filter((url) => this.#echoed.has(url));
    return [connected, echoed, this.#unsent.size];
  }

  #report() {
    clearTimeout(this.#reportTimer);
    this.#reportTimer = undefined;
    if (!isSame(this.#lastStatus, (this.#lastStatus = this.#status()))) this.#notify(this.#onStatus, this.#lastStatus);
  }

  /** @param {(table: Table, inbox: Inbox) => void | Promise<void>} work */
  #enqueue(work) {
    this.#queue = this.#queue.then(async (parts) => {
      try {
        if (!this.#closing.signal.aborted) await work(parts.table, parts.inbox);
      } catch (error) {
        reportError(error);
      }
      return parts;
    });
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
