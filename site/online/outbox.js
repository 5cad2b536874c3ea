// Decides which relay is sent which of this phone's envelopes.
// Every phone listens on all of the site's relays, so each can choose where it writes without telling the others.
import { hostTime } from "./clock.js";
import { datesOf } from "./envelope.js";

/** @typedef {import("./relay.js").Relay} Relay */

/**
 * @typedef {object} Item
 * @property {string[]} inside What a fresh bundle would hold.
 * @property {string[]} forms The envelopes that it has been sent as, the newest first.
 * @property {boolean} isOwn Whether it is a message of this phone's, and not a bundle that it passes on.
 * @property {boolean} sent Whether any relay has held it.
 * @property {number} added When it was posted.
 * @property {Map<Relay, number>} rejections
 */

// A new envelope goes to this many relays. An older one is sent again if too few relays that hold it are left.
const COPIES = 5;
const NEW_MS = 10_000;
const MIN_COPIES = 2;
// An envelope that no relay has taken goes to every willing relay after the first wait, and to those that have
// limited this phone after the second.
const ANY_RELAY_MS = 1000;
const LAST_RESORT_MS = 2000;
// An older envelope goes in a fresh bundle. Relays refuse expired events, and a waking phone asks only for new ones.
const STALE_SECONDS = 60;
// A relay that has rejected an envelope this often is not offered it again until the phone next wakes.
const MAX_REJECTIONS = 3;
// This many sent envelopes are kept for relays that lose theirs. Phones ask each other for older ones.
const MAX_KEPT = 30;

/** @type {(relay: Relay, item: Item) => boolean} */
const holds = (relay, { forms }) => forms.some((envelope) => relay.holds.has(envelope));

export class Outbox {
  /** The relays that have held something from here. @type {Set<Relay>} */
  echoed = new Set();
  /** Oldest first. @type {Item[]} */
  #items = [];
  /** Relays that are another phone's only way to this one. @type {Set<Relay>} */
  #needed = new Set();
  /** The other phones' envelopes that came by a spare relay, and have yet to come by a chosen one. */
  #strays = new Set();
  #wokeAt = performance.now();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #relays;
  #bundle;

  /**
   * @param {Relay[]} relays The preferred ones first.
   * @param {(envelopes: string[]) => string} bundle Seals a bundle.
   */
  constructor(relays, bundle) {
    this.#relays = relays;
    this.#bundle = bundle;
  }

  /** How many of this phone's own messages no relay has held. */
  get unsent() {
    return this.#items.filter(({ isOwn, sent }) => isOwn && !sent).length;
  }

  /** @param {string} envelope */
  send(envelope) {
    if (!this.#items.some(({ forms }) => forms.includes(envelope))) this.#add([envelope], envelope, true);
  }

  /** @param {string[]} envelopes As many as fit one bundle. */
  passOn(envelopes) {
    this.#add(envelopes, this.#bundle(envelopes), false);
  }

  /**
   * Notes how another phone's envelope came. If only spare relays bring it, that phone may reach no others,
   * so this one writes there too from now on.
   * @param {Relay} relay
   * @param {string} envelope
   */
  noteRoute(relay, envelope) {
    const hasComeByChosen = () => this.#chosen().some((chosen) => chosen.holds.has(envelope));
    if (!relay.willing || this.#needed.has(relay) || this.#strays.has(envelope) || hasComeByChosen()) return;
    this.#strays.add(envelope);
    setTimeout(() => {
      this.#strays.delete(envelope);
      if (!hasComeByChosen()) this.#needed.add(relay);
      this.flush();
    }, ANY_RELAY_MS);
  }

  wake() {
    this.#wokeAt = performance.now();
    for (const { rejections } of this.#items) rejections.clear();
  }

  /** Offers each free relay the most urgent envelope that it should have. */
  flush() {
    this.#takeStock();
    const chosen = this.#chosen();
    for (const relay of this.#relays.filter(({ free }) => free)) {
      /** @param {Item} item */
      const rejections = (item) => item.rejections.get(relay) ?? 0;
      /** First what no relay has, then what is new, and last what was rejected. @param {Item} item */
      const rank = (item) => 3 * rejections(item) + Number(item.sent) + Number(item.sent && !this.#isNew(item));
      const [item] = this.#items
        .filter((each) => !holds(relay, each) && !each.forms.some((envelope) => relay.awaitsEcho(envelope)))
        .filter((each) => rejections(each) < MAX_REJECTIONS && this.#isDue(each, relay, chosen))
        .sort((one, other) => rank(one) - rank(other));
      if (item) void relay.offer(this.#freshForm(item), () => item.rejections.set(relay, rejections(item) + 1));
    }
    this.#planNextFlush();
  }

  /**
   * @param {string[]} inside
   * @param {string} envelope
   * @param {boolean} isOwn
   */
  #add(inside, envelope, isOwn) {
    this.#items.push({ inside, forms: [envelope], isOwn, sent: false, added: performance.now(), rejections: new Map() });
    this.flush();
  }

  #takeStock() {
    for (const item of this.#items) {
      const holders = this.#relays.filter((relay) => holds(relay, item));
      item.sent ||= holders.length > 0;
      for (const relay of holders) this.echoed.add(relay);
    }
    const firstKept = this.#items.length - MAX_KEPT;
    this.#items = this.#items.filter((item, index) => index >= firstKept || !item.sent || this.#isNew(item));
  }

  /** Returns the relays to write to. One that has refused before comes after all that have not. */
  #chosen() {
    const willing = this.#relays.filter((relay) => relay.willing);
    willing.sort((one, other) => one.refusals.strikes - other.refusals.strikes);
    return willing.filter((relay, index) => index < COPIES || this.#needed.has(relay));
  }

  /**
   * Whether a relay that lacks this item should be sent it now.
   * @param {Item} item
   * @param {Relay} relay
   * @param {Relay[]} chosen
   */
  #isDue(item, relay, chosen) {
    if (!item.sent) {
      if (!relay.willing) return !chosen.length || this.#waited(item) >= LAST_RESORT_MS;
      return chosen.includes(relay) || this.#waited(item) >= ANY_RELAY_MS;
    }
    if (!chosen.includes(relay)) return false;
    const copies = this.#relays.filter((other) => !other.down && holds(other, item)).length;
    return this.#isNew(item) || copies < (relay.refusals.strikes ? 1 : MIN_COPIES);
  }

  /** @param {Item} item */
  #isNew = ({ added }) => performance.now() - added < NEW_MS;

  /** @param {Item} item */
  #waited = ({ added }) => performance.now() - Math.max(added, this.#wokeAt);

  /** @param {Item} item */
  #freshForm({ forms, inside }) {
    if (Math.abs(hostTime() - datesOf(forms[0]).time) > STALE_SECONDS) forms.unshift(this.#bundle(inside));
    return forms[0];
  }

  #planNextFlush() {
    clearTimeout(this.#timer);
    const waits = this.#items
      .filter(({ sent }) => !sent)
      .flatMap((item) => [ANY_RELAY_MS, LAST_RESORT_MS].map((wait) => wait - this.#waited(item)))
      .filter((wait) => wait > 0);
    if (waits.length) this.#timer = setTimeout(() => this.flush(), Math.ceil(Math.min(...waits)));
  }
}
