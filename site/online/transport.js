// The script that is fetched when a player opens or joins an online table.
import { Channel } from "./channel.js";
import { find, publish } from "./invitation.js";

export { syncClock } from "./clock.js";
export { makeKeys } from "./envelope.js";
export { tryRelay } from "./trial.js";

const builtIn = () => document.querySelector("meta[name=relays]")?.getAttribute("content")?.match(/\S+/g) ?? [];

/**
 * Opens a channel on all of the site's relays, or on none if it prefers none of them. A link cannot add its own.
 * @param {ConstructorParameters<typeof Channel>} parts
 */
export function open(...[secret, urls, ...rest]) {
  const preferred = builtIn().filter((url) => urls.includes(url));
  return new Channel(secret, preferred.length ? [...new Set([...preferred, ...builtIn()])] : [], ...rest);
}

/**
 * @param {string} code
 * @param {string} link
 * @param {(published: boolean) => void} done
 */
export const publishInvitation = (code, link, done) => void publish(builtIn(), code, link).then(done);

/**
 * @param {string} code
 * @param {(link: string, reached: boolean) => void} done
 */
export const lookUp = (code, done) => void find(builtIn(), code).then((answer) => done(...answer));
