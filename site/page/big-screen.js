// Handles a big screen's buttons for full screen and for sound. A browser allows both only after a tap.
import { optional } from "./optional.js";

const root = document.documentElement;

root.toggleAttribute("data-can-fill-screen", Boolean(document.fullscreenEnabled));
root.toggleAttribute("data-untouched", optional(() => navigator.userActivation.hasBeenActive) !== true);

async function toggleFullScreen() {
  await (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen());
}

for (const type of ["click", "keyup"]) addEventListener(type, () => root.removeAttribute("data-untouched"));

addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("#full-screen")) toggleFullScreen().catch(() => {});
});
