// Encrypts and signs a table's messages. An envelope is a Nostr event without the fields that can be derived:
//   sender.signature.time.expiry.content
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { finalizeEvent, generateSecretKey, getEventHash, getPublicKey, verifyEvent } from "nostr-tools/pure";

/** @typedef {import("nostr-tools/pure").Event} NostrEvent */
/** @typedef {{ topic: string, key: CryptoKey }} Table */
/** @typedef {{ time: number, expiry: number }} Dates In seconds. */
/** @typedef {[sender: string, text: string, envelope: string]} Message */

// A regular kind of event, which relays store. An ephemeral one would be gone before a sleeping phone woke.
const KIND = 3719;
// As in liarsdice/ports.py.
export const MAX_TEXT = 2000;
// With its mark, nonce and tag, this comes to the 4,096 characters of content that the strictest relays take.
export const MAX_BUNDLE = 3043;
const NONCE_BYTES = 12;
// The first character of the plain text says what the rest is.
const [TEXT, BUNDLE] = ["t", "b"];

// Strict about spelling, so that nobody can turn one valid envelope into a second one.
const ENVELOPE = /^[0-9a-f]{64}\.[0-9a-f]{128}\.[1-9]\d{0,11}\.[1-9]\d{0,11}\.[A-Za-z0-9+/=]{40,4096}$/;

/** @param {string} text */
const utf8 = (text) => new TextEncoder().encode(text);

/** @returns {[privateKey: string, publicKey: string]} */
export function makeKeys() {
  const key = generateSecretKey();
  return [bytesToHex(key), getPublicKey(key)];
}

/**
 * Derives a table's topic, which relays see, and its encryption key, which they never do.
 * @param {string} secret
 * @returns {Promise<Table>}
 */
export async function tableOf(secret) {
  const bytes = Uint8Array.from(hexToBytes(secret));
  const source = await crypto.subtle.importKey("raw", bytes, "HKDF", false, ["deriveBits", "deriveKey"]);
  /** @param {string} use */
  const hkdf = (use) => ({ name: "HKDF", hash: "SHA-256", salt: utf8("liarsdice"), info: utf8(use) });
  const cipher = { name: "AES-GCM", length: 256 };
  return {
    topic: bytesToHex(new Uint8Array(await crypto.subtle.deriveBits(hkdf("topic"), source, 256))),
    key: await crypto.subtle.deriveKey(hkdf("key"), source, cipher, false, ["encrypt", "decrypt"]),
  };
}

/**
 * Returns the filter for all of a table's events. It has no time limit, because phones' clocks differ.
 * @param {Table} table
 */
export const filterOf = ({ topic }) => ({ kinds: [KIND], "#x": [topic] });

/** @param {string} envelope */
export const senderOf = (envelope) => envelope.slice(0, 64);

/**
 * Returns an event's envelope, or undefined if it has the wrong shape or size. This checks no signature.
 * @param {NostrEvent} event
 */
export function envelopeOf({ pubkey, sig, created_at, tags, content }) {
  const envelope = [pubkey, sig, created_at, tags[1]?.[1], content].join(".");
  return ENVELOPE.test(envelope) ? envelope : undefined;
}

/**
 * @param {Table} table
 * @param {string} envelope
 * @returns {NostrEvent}
 */
export function eventOf(table, envelope) {
  const [pubkey, sig, time, expiry, content] = envelope.split(".");
  const event = { ...template(table, { time: Number(time), expiry: Number(expiry) }, content), pubkey };
  return { ...event, id: getEventHash(event), sig };
}

/**
 * @param {Table} table
 * @param {Dates} dates
 * @param {string} content
 */
function template({ topic }, { time, expiry }, content) {
  const tags = [
    ["x", topic],
    ["expiration", String(expiry)],
  ];
  return { kind: KIND, created_at: time, tags, content };
}

/**
 * The cipher's parameters. They include the sender, or a relay could sign someone else's content as its own.
 * @param {Uint8Array<ArrayBuffer>} iv
 * @param {string} sender
 */
const gcm = (iv, sender) => ({ name: "AES-GCM", iv, additionalData: utf8(sender) });

/**
 * @param {Table} table
 * @param {[privateKey: string, publicKey: string]} keys
 * @param {Dates} dates
 * @param {string | string[]} inside A text, or a bundle of envelopes.
 */
export async function seal(table, [privateKey, sender], dates, inside) {
  const plain = typeof inside === "string" ? TEXT + inside : BUNDLE + inside.join(" ");
  const nonce = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  const encrypted = new Uint8Array(await crypto.subtle.encrypt(gcm(nonce, sender), table.key, utf8(plain)));
  const content = btoa(String.fromCharCode(...nonce, ...encrypted));
  const envelope = envelopeOf(finalizeEvent(template(table, dates, content), hexToBytes(privateKey)));
  if (!envelope) throw new RangeError("The message does not fit an envelope.");
  return envelope;
}

/**
 * Returns the text or the bundle in an envelope. Undefined if it is forged, damaged, too long or another table's.
 * @param {Table} table
 * @param {string} envelope
 * @returns {Promise<string | string[] | undefined>}
 */
export async function unseal(table, envelope) {
  if (!ENVELOPE.test(envelope)) return undefined;
  const event = eventOf(table, envelope);
  let plain;
  try {
    const bytes = Uint8Array.from(atob(event.content), (character) => character.charCodeAt(0));
    const cipher = gcm(bytes.slice(0, NONCE_BYTES), event.pubkey);
    plain = new TextDecoder().decode(await crypto.subtle.decrypt(cipher, table.key, bytes.slice(NONCE_BYTES)));
  } catch {
    return undefined;
  }
  // The signature comes last, as it costs the most.
  if (!verifyEvent(event)) return undefined;
  const [mark, rest] = [plain[0], plain.slice(1)];
  if (mark === BUNDLE) return rest.split(" ").filter((inner) => ENVELOPE.test(inner));
  return mark === TEXT && rest.length <= MAX_TEXT ? rest : undefined;
}

/**
 * Opens the envelopes, and returns the valid texts. Bundles are left out, so that they cannot nest.
 * @param {Table} table
 * @param {string[]} envelopes
 */
export async function messagesIn(table, envelopes) {
  /** @type {Message[]} */
  const messages = [];
  for (const envelope of envelopes) {
    const text = await unseal(table, envelope);
    if (typeof text === "string") messages.push([senderOf(envelope), text, envelope]);
  }
  return messages;
}

/**
 * Splits envelopes, in order, into groups that each fit a bundle.
 * @param {string[]} envelopes
 */
export function bundlesOf(envelopes) {
  /** @type {string[][]} */
  const bundles = [];
  for (const envelope of envelopes) {
    const last = bundles.at(-1);
    if (last && [...last, envelope].join(" ").length <= MAX_BUNDLE) last.push(envelope);
    else bundles.push([envelope]);
  }
  return bundles;
}
