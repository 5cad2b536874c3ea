// Encrypts and signs a table's messages. An envelope is a Nostr event without the fields that can be derived:
//   sender.signature.time.expiry.content
// The ciphers are not WebCrypto's, whose every call waits for a turn of the event loop, and which plain HTTP lacks.
import { gcm } from "@noble/ciphers/aes.js";
import { schnorr } from "@noble/curves/secp256k1.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { generateSecretKey, getEventHash, getPublicKey } from "nostr-tools/pure";

/** @typedef {import("nostr-tools/pure").Event} NostrEvent */
/** @typedef {{ topic: string, keyFor: (game: number) => Uint8Array }} Table */
/** @typedef {[privateKey: string, publicKey: string]} Keys */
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
// The content starts with its game's number and a colon, unless that is 0.
const ENVELOPE =
  /^[0-9a-f]{64}\.[0-9a-f]{128}\.[1-9]\d{0,11}\.[1-9]\d{0,11}\.(?:[1-9]\d{0,14}:)?[A-Za-z0-9+/=]{40,4096}$/;

/** @returns {Keys} */
export function makeKeys() {
  const key = generateSecretKey();
  return [bytesToHex(key), getPublicKey(key)];
}

/**
 * Derives a table's topic, which relays see, and its encryption keys, which they never do.
 * Each game has its own key, so that a saved log opens no other game.
 * @param {string} secret
 * @returns {Table}
 */
export function tableOf(secret) {
  /** @param {string} use */
  const derive = (use) => hkdf(sha256, hexToBytes(secret), utf8ToBytes("liarsdice"), utf8ToBytes(use), 32);
  return { topic: bytesToHex(derive("topic")), keyFor: (game) => derive(game ? `game ${game}` : "key") };
}

/**
 * Returns the filter for all of a table's events.
 * @param {Table} table
 */
export const filterOf = ({ topic }) => ({ kinds: [KIND], "#x": [topic] });

/**
 * Whether a text has the shape of a message's envelope. This checks no signature.
 * @param {string} text
 */
export const isEnvelope = (text) => text.length <= MAX_BUNDLE && ENVELOPE.test(text);

/** @param {string} envelope */
export const senderOf = (envelope) => envelope.slice(0, 64);

/**
 * @param {string} envelope
 * @returns {Dates}
 */
export function datesOf(envelope) {
  const [, , time, expiry] = envelope.split(".");
  return { time: Number(time), expiry: Number(expiry) };
}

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
  const [pubkey, sig, , , content] = envelope.split(".");
  const event = { ...template(table, datesOf(envelope), content), pubkey };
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
 * Returns the cipher for one envelope. It covers the sender, or a relay could sign someone else's content as its own.
 * @param {Table} table
 * @param {number} game
 * @param {Uint8Array} nonce
 * @param {string} sender
 */
const cipherFor = (table, game, nonce, sender) => gcm(table.keyFor(game), nonce, utf8ToBytes(sender));

/**
 * @param {Table} table
 * @param {Keys} keys
 * @param {Dates} dates
 * @param {string | string[]} inside A text, or a bundle of envelopes.
 * @param {number} [game] The game whose key encrypts a text.
 */
export function seal(table, [privateKey, pubkey], dates, inside, game = 0) {
  const plain = typeof inside === "string" ? TEXT + inside : BUNDLE + inside.join(" ");
  const nonce = randomBytes(NONCE_BYTES);
  const encrypted = cipherFor(table, game, nonce, pubkey).encrypt(utf8ToBytes(plain));
  const content = (game ? `${game}:` : "") + btoa(String.fromCharCode(...nonce, ...encrypted));
  const event = { ...template(table, dates, content), pubkey };
  const id = getEventHash(event);
  // The library's finalizeEvent would first work out the public key again.
  const sig = bytesToHex(schnorr.sign(hexToBytes(id), hexToBytes(privateKey)));
  const envelope = envelopeOf({ ...event, id, sig });
  if (!envelope) throw new RangeError("The message does not fit an envelope.");
  return envelope;
}

/**
 * Returns the text or the bundle in an envelope. Undefined if it is forged, damaged, too long or another table's.
 * @param {Table} table
 * @param {string} envelope
 * @returns {string | string[] | undefined}
 */
export function unseal(table, envelope) {
  if (!ENVELOPE.test(envelope)) return undefined;
  const { id, pubkey, sig, content } = eventOf(table, envelope);
  const [base64, number = 0] = content.split(":").reverse();
  const game = Number(number);
  let plain;
  try {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const cipher = cipherFor(table, game, bytes.slice(0, NONCE_BYTES), pubkey);
    plain = new TextDecoder().decode(cipher.decrypt(bytes.slice(NONCE_BYTES)));
  } catch {
    return undefined;
  }
  // The signature comes last, as it costs the most.
  if (!schnorr.verify(hexToBytes(sig), hexToBytes(id), hexToBytes(pubkey))) return undefined;
  const [mark, rest] = [plain[0], plain.slice(1)];
  if (mark === BUNDLE && !game) return rest.split(" ").filter((inner) => ENVELOPE.test(inner));
  return mark === TEXT && rest.length <= MAX_TEXT ? rest : undefined;
}

/**
 * Opens the envelopes, and returns the valid texts. Bundles are left out, so that they cannot nest.
 * @param {Table} table
 * @param {string[]} envelopes
 * @returns {Message[]}
 */
export const messagesIn = (table, envelopes) =>
  envelopes.flatMap((envelope) => {
    const text = unseal(table, envelope);
    return typeof text === "string" ? [[senderOf(envelope), text, envelope]] : [];
  });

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
