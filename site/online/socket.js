// One connection to one relay, subscribed to one table. It lasts until it fails or is closed.
import { AbstractRelay } from "nostr-tools/abstract-relay";

import { envelopeOf, eventOf, filterOf } from "./envelope.js";
import { refusalOf } from "./refusals.js";

// Short enough to say within ten seconds that no relay is in reach.
const CONNECT_MS = 7000;
const ANSWER_MS = 8000;
// Twice the largest event of ours. A longer frame is not parsed.
const MAX_FRAME = 10_000;
const MAX_STORED = 1000;
const NEVER_MS = 2 ** 31 - 1;
// As in liarsdice/publish/relays.py: the relay that `liarsdice party` serves beside the page.
const OWN_RELAY = "'self'";

/** The reason given when the relay says nothing at all, which means that the socket is probably dead. */
export const NO_ANSWER = "no answer";

export class Socket extends AbstractRelay {
  #frames = 0;
  #table;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #backlogTimer;
  /** @type {((reason: string) => void) | undefined} */
  #lost;
  /** What ends each offer that awaits its echo, oldest first. @type {Map<string, (refusal?: string) => void>} */
  #offers = new Map();

  /**
   * @param {string} url
   * @param {import("./envelope.js").Table} table
   */
  constructor(url, table) {
    // The inbox checks signatures, after its rate limits. The library's pings stay off to spare the relays,
    // and its reconnecting stays off because it trusts the phone's clock.
    super(url === OWN_RELAY ? `ws://${location.host}/relay` : url, { verifyEvent: /** @type {any} */ (() => true) });
    this.#table = table;
    this.publishTimeout = 2 * ANSWER_MS;
    // Some relays refuse with a notice and nothing else.
    /** @param {unknown} notice */
    this.onnotice = (notice) => {
      if (refusalOf(String(notice)) !== "other") [...this.#offers.values()].at(-1)?.(String(notice));
    };
  }

  /**
   * @param {object} listeners
   * @param {(envelopes: string[]) => void} listeners.stored What the relay holds, oldest first.
   * @param {(envelope: string) => void} listeners.arrived Each one after those.
   * @param {(reason: string) => void} listeners.lost Called once at most, and not by `disconnect`.
   * @param {number} [since] Leaves out stored envelopes dated before this, except for the relay's newest.
   */
  async listen({ stored, arrived, lost }, since) {
    this.#lost = lost;
    try {
      await this.connect({ timeout: CONNECT_MS });
    } catch (reason) {
      return this.#lose(String(reason));
    }
    if (!this.#lost) return undefined;
    /** @type {Set<string> | undefined} */
    let backlog = new Set();
    const wait = () => {
      clearTimeout(this.#backlogTimer);
      this.#backlogTimer = setTimeout(() => this.#lose(NO_ANSWER), ANSWER_MS);
    };
    /** @param {string} envelope */
    const take = (envelope) => {
      this.#offers.get(envelope)?.();
      if (!backlog) arrived(envelope);
      else if (backlog.size < 2 * MAX_STORED && backlog.add(envelope)) wait();
    };
    wait();
    // The lasting subscription names no time, or it would never hear a phone whose clock is behind.
    const requests = [this.#request({ limit: since ? 1 : MAX_STORED }, take)];
    if (since) requests.push(this.#request({ since, limit: MAX_STORED }, take));
    const [, catchUp] = await Promise.all(requests);
    if (!this.#lost) return undefined;
    clearTimeout(this.#backlogTimer);
    if (catchUp) Object.assign(catchUp, { onclose: undefined }).close();
    const envelopes = [...backlog].reverse();
    backlog = undefined;
    return stored(envelopes);
  }

  /**
   * Sends an envelope. Resolves to undefined once the relay has echoed it or says that it has it, or else to the
   * reason why not.
   * @param {string} envelope
   * @param {() => void} [accepted] Called if the relay answers yes, which it may do well before the echo.
   * @returns {Promise<string | undefined>}
   */
  offer(envelope, accepted) {
    const before = this.#frames;
    return new Promise((resolve) => {
      /** @param {string} [refusal] */
      const end = (refusal) => {
        clearTimeout(timer);
        if (this.#offers.get(envelope) === end) this.#offers.delete(envelope);
        resolve(refusal?.startsWith("duplicate") ? undefined : refusal);
      };
      const timer = setTimeout(() => end(this.#frames === before ? NO_ANSWER : "it did not echo the message"), ANSWER_MS);
      this.#offers.set(envelope, end);
      this.publish(eventOf(this.#table, envelope)).then(
        (remark) => (String(remark).startsWith("duplicate") ? end() : accepted?.()),
        (error) => end(error.message || "it gave no reason"),
      );
    });
  }

  /** @param {string} envelope */
  awaitsEcho(envelope) {
    return this.#offers.has(envelope);
  }

  disconnect() {
    this.#lost = undefined;
    clearTimeout(this.#backlogTimer);
    for (const end of this.#offers.values()) end(NO_ANSWER);
    for (const subscription of this.openSubs.values()) {
      subscription.receivedEose(); // Clears the library's timer.
      subscription.closed = true; // Or the library would write a CLOSE to a socket that has gone.
    }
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

  /**
   * Subscribes, and resolves to the subscription once its stored events have come.
   * @param {{ since?: number, limit: number }} bounds
   * @param {(envelope: string) => void} take
   * @returns {Promise<import("nostr-tools/abstract-relay").Subscription>}
   */
  #request(bounds, take) {
    return new Promise((resolve) => {
      const subscription = this.subscribe([{ ...filterOf(this.#table), ...bounds }], {
        // On a timeout the library acts as if the backlog had ended, so a slow line would look like an empty table.
        eoseTimeout: NEVER_MS,
        onevent: (event) => {
          const envelope = envelopeOf(event);
          if (envelope && this.#lost) take(envelope);
        },
        oneose: () => resolve(subscription),
        onclose: (reason) => {
          subscription.receivedEose();
          this.#lose(String(reason));
        },
      });
    });
  }

  /** @param {string} reason */
  #lose(reason) {
    const lost = this.#lost;
    if (!lost) return;
    this.disconnect();
    lost(reason);
  }
}
