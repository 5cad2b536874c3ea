// The yardstick for a move: a signed Nostr message from one page to the others, with no cipher and no game.
import { AbstractRelay } from "nostr-tools/abstract-relay";
import { finalizeEvent, generateSecretKey, verifyEvent } from "nostr-tools/pure";

const KIND = 3720;
const key = generateSecretKey();
const now = () => performance.timeOrigin + performance.now();
/** @type {AbstractRelay[]} */
let relays = [];
/** @type {(time: number) => void} */
let arrived = () => {};

const bare = {
  /** @param {string[]} urls */
  async connect(urls) {
    const seen = new Set();
    relays = await Promise.all(urls.map((url) => AbstractRelay.connect(url, { verifyEvent })));
    for (const relay of relays) {
      relay.subscribe([{ kinds: [KIND] }], {
        alreadyHaveEvent: (id) => seen.has(id),
        onevent({ id }) {
          seen.add(id);
          arrived(now());
        },
      });
    }
  },

  /** Resolves with the time at which the next message has been verified. */
  next: () => new Promise((resolve) => (arrived = resolve)),

  /** Returns the time at which it began. */
  send() {
    const began = now();
    const content = crypto.randomUUID().repeat(5);
    const event = finalizeEvent({ kind: KIND, created_at: Math.floor(began / 1000), tags: [], content }, key);
    for (const relay of relays) void relay.publish(event);
    return began;
  },
};

Object.assign(globalThis, { bare });
