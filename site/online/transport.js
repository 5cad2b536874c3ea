// The script that is fetched when a player opens or joins an online table.
import { Channel } from "./channel.js";

export { makeKeys } from "./envelope.js";

/**
 * Opens a channel. Relays that are not built into the site are ignored, so a link cannot add its own.
 * @param {ConstructorParameters<typeof Channel>} parts
 */
export function open(...[secret, urls, ...rest]) {
  const builtIn = document.querySelector("meta[name=relays]")?.getAttribute("content")?.split(" ") ?? [];
  const chosen = builtIn.filter((url) => url && urls.includes(url));
  return new Channel(secret, chosen, ...rest);
}
