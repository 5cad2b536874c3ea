// Publishes and looks up invitations. An invitation is a message that holds a table's link. It is sent on a channel
// of its own, whose secret comes from the table's code.
import { scrypt } from "@noble/hashes/scrypt.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

import { Channel } from "./channel.js";
import { hostTime } from "./clock.js";
import { datesOf, makeKeys } from "./envelope.js";

// A code has under 38 bits, so each guess is made to cost a good part of a second. The work is done in several
// passes of 16 MB, so that the page can draw and take taps between them.
const STRETCH = { N: 2 ** 14, r: 8, p: 1, dkLen: 16 };
const PASSES = 6;
const SALT = "liarsdice table code";
// As in liarsdice/ports.py.
const LIFETIME_SECONDS = 3 * 3600;
const LOOK_UP_MS = 9000;
// A phone that was slow to stretch the code still gives the relays this long.
const MIN_LOOK_UP_MS = 3000;
const PUBLISH_MS = 10_000;

/** @type {Map<string, Promise<string>>} */
const secrets = new Map();

/** @param {string} code */
async function stretch(code) {
  let bytes = utf8ToBytes(code);
  for (let pass = 0; pass < PASSES; pass++) {
    await new Promise((resume) => setTimeout(resume));
    bytes = scrypt(bytes, SALT, STRETCH);
  }
  return bytesToHex(bytes);
}

/** @param {string} code */
function secretOf(code) {
  const secret = secrets.get(code) ?? stretch(code);
  secrets.set(code, secret);
  return secret;
}

/**
 * @param {string[]} urls
 * @param {string} code
 * @param {string} link
 * @returns {Promise<boolean>} Whether any relay took it.
 */
export async function publish(urls, code, link) {
  const secret = await secretOf(code);
  return new Promise((resolve) => {
    /** @param {import("./channel.js").RelayStatus} status */
    const onStatus = ([, echoed]) => echoed.length && resolve(true);
    const channel = new Channel(secret, urls, [], () => {}, onStatus, LIFETIME_SECONDS);
    channel.seal(makeKeys(), link, ([, , envelope]) => channel.send(envelope));
    // The channel stays open after the first echo, for the slower relays.
    setTimeout(() => {
      channel.close();
      resolve(false);
    }, PUBLISH_MS);
  });
}

/**
 * @param {string[]} urls
 * @param {string} code
 * @returns {Promise<[link: string, reached: boolean]>} The link is empty if there is none.
 */
export async function find(urls, code) {
  const deadline = performance.now() + LOOK_UP_MS;
  const secret = await secretOf(code);
  return new Promise((resolve) => {
    /** @type {import("./envelope.js").Message[]} */
    const heard = [];
    let reached = false;
    // A relay may keep an event past its expiry.
    const link = () => heard.find(([, , envelope]) => datesOf(envelope).expiry > hostTime())?.[1] ?? "";
    function finish() {
      clearTimeout(timer);
      channel.close();
      resolve([link(), reached || heard.length > 0]);
    }
    /** @param {import("./channel.js").RelayStatus} status */
    function onStatus([connected]) {
      reached ||= connected.length > 0;
      if (reached && link()) finish();
    }
    const channel = new Channel(secret, urls, [], (messages) => heard.push(...messages), onStatus);
    channel.onSettled = finish;
    const timer = setTimeout(finish, Math.max(MIN_LOOK_UP_MS, deadline - performance.now()));
  });
}
