// Detects iOS, and frames whose storage is kept apart from the game's own site.
import { optional } from "./optional.js";

const agent = optional(() => navigator.userAgent) ?? "";
const touchPoints = optional(() => navigator.maxTouchPoints) ?? 0;

// An iPad calls itself a Mac, but no Mac has a touch screen.
export const onIos = /iPhone|iPad/.test(agent) || (/Macintosh/.test(agent) && touchPoints > 1);

/**
 * Browsers keep a frame's storage apart when any page above it is another site's.
 * A script can tell origins apart but not sites, so a sibling subdomain counts too.
 * @param {Window} frame
 * @returns {boolean}
 */
function underAnotherOrigin(frame) {
  try {
    return frame !== frame.parent && (frame.parent.origin !== origin || underAnotherOrigin(frame.parent));
  } catch {
    return true; // Another origin's page cannot be read.
  }
}

export const savesApart = underAnotherOrigin(window);
