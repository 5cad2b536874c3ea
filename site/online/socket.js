// One connection to one relay, subscribed to one table. It lasts until it fails or is closed.
import { AbstractRelay } from "nostr-tools/abstract-relay";

import { envelopeOf, eventOf, filterOf } from "./envelope.js";

// Short enough to say within ten seconds that no relay is in reach.
const CONNECT_MS = 7000;
const ANSWER_MS = 8000;
// Twice the largest event of ours. A longer frame is not parsed.
const MAX_FRAME = 10_000;
const MAX_STORED = 1000;
const NEVER_MS = 2 ** 31 - 1;

/** The reason given when the relay says nothing at all, which means that the socket is probably dead. */
export const NO_ANSWER = "no answer";

export class Socket extends AbstractRelay {
  #frames = 0;
  #table;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #answerTimer;
  /** @type {import("nostr-tools/abstract-relay").Subscription | undefined} */
  #subscription;
  /** @type {((reason: string) => void) | undefined} */
  #lost;

  /**
   * @param {string} url
   * @param {import("./envelope.js").Table} table
   */
  constructor(url, table) {
    // The inbox checks signatures, after its rate limits. The library's pings stay off to spare the relays,
    // and its reconnecting stays off because it asks only for newer events, by the phone's clock.
    super(url, { verifyEvent: /** @type {any} */ (() => true) });
    this.#table = table;
    this.publishTimeout = ANSWER_MS;
    this.onnotice = () => {};
  }

  /**
   * @param {object} listeners
   * @param {(envelopes: string[]) => void} listeners.stored What the relay holds, oldest first.
   * @param {(envelope: string) => void} listeners.arrived Each one after those.
   * @param {(reason: string) => void} listeners.lost Called once at most, and not by `disconnect`.
   */
  async listen({ stored, arrived, lost }) {
    this.#lost = lost;
    try {
      await this.connect({ timeout: CONNECT_MS });
    } catch (reason) {
      return this.#lose(String(reason));
    }
    if (!this.#lost) return undefined;
    /** @type {string[] | undefined} */
    let backlog = [];
    const wait = () => {
      clearTimeout(this.#answerTimer);
      this.#answerTimer = setTimeout(() => this.#lose(NO_ANSWER), ANSWER_MS);
    };
    wait();
    this.#subscription = this.subscribe([{ ...filterOf(this.#table), limit: MAX_STORED }], {
      // On a timeout the library acts as if the backlog had ended, so a slow line would look like an empty table.
      eoseTimeout: NEVER_MS,
      onevent: (event) => {
        const envelope = envelopeOf(event);
        if (!envelope || !this.#lost) return;
        if (!backlog) arrived(envelope);
        else if (backlog.length < 2 * MAX_STORED && backlog.push(envelope)) wait();
      },
      oneose: () => {
        clearTimeout(this.#answerTimer);
        const envelopes = backlog ?? [];
        backlog = undefined;
        if (this.#lost) stored(envelopes.reverse());
      },
      onclose: (reason) => this.#lose(String(reason)),
    });
    return undefined;
  }

  /**
   * Sends an envelope, and returns the relay's answer. By NIP-01, a reason begins with a word
   * such as "duplicate:" or "rate-limited:".
   * @param {string} envelope
   * @returns {Promise<{ taken: boolean, reason: string }>}
   */
  async offer(envelope) {
    const before = this.#frames;
    try {
      return { taken: true, reason: String(await this.publish(eventOf(this.#table, envelope))) };
    } catch (error) {
      return { taken: false, reason: this.#frames === before ? NO_ANSWER : /** @type {Error} */ (error).message };
    }
  }

  disconnect() {
    this.#lost = undefined;
    clearTimeout(this.#answerTimer);
    this.#subscription?.receivedEose(); // Clears the library's timer.
    // Or the library would write a CLOSE to a socket that has gone.
    if (this.#subscription) this.#subscription.closed = true;
    this.close();
  }

  /**
   * Sends at once. The library would wait until the caller, which is Python, had finished drawing.
   * @param {string} frame
   */
  async send(frame) {
    /** @type {{ ws: WebSocket }} */ (/** @type {unknown} */ (this)).ws.send(frame);
  }

  /** @param {MessageEvent} frame */
  _onmessage(frame) {
    this.#frames += 1;
    if (typeof frame.data === "string" && frame.data.length <= MAX_FRAME) super._onmessage(frame);
  }

  /** @param {string} reason */
  #lose(reason) {
    const lost = this.#lost;
    if (!lost) return;
    this.disconnect();
    lost(reason);
  }
}
