// <shake-sensor> presses the button marked `data-shake` when the phone is shaken, and listens only while it is
// in the page. Where motion needs permission, `data-ask-motion` on <html> shows the button inside it, which asks.
import { optional } from "./optional.js";
import { allowed } from "./policy.js";

// A shake is four hard swings, each against the last. Putting the phone down or passing it on makes two at most.
const SWINGS = 4;
const HARD = 13; // m/s², without gravity
const LONGEST_SWING_MS = 400;

const motion = /** @type {{requestPermission?: () => Promise<string>} | undefined} */ (globalThis.DeviceMotionEvent);
let mustAsk = Boolean(motion?.requestPermission) && Boolean(optional(() => matchMedia("(pointer: coarse)").matches));
let last = { x: 0, y: 0, z: 0, time: 0, swings: 0 };

/** @param {boolean} on */
function offerToAsk(on) {
  mustAsk = on;
  document.documentElement.toggleAttribute("data-ask-motion", on);
}

/** @param {DeviceMotionEvent} event */
function onMotion({ acceleration, timeStamp: time }) {
  if (mustAsk) offerToAsk(false);
  const [x, y, z] = [acceleration?.x ?? 0, acceleration?.y ?? 0, acceleration?.z ?? 0];
  if (Math.hypot(x, y, z) < HARD) return;
  const button = document.querySelector("[data-shake]");
  const earlier = button && time - last.time <= LONGEST_SWING_MS ? last.swings : 0;
  if (earlier && x * last.x + y * last.y + z * last.z >= 0) return; // still the same swing
  last = { x, y, z, time, swings: (earlier + 1) % SWINGS };
  if (!last.swings && button instanceof HTMLElement) button.click();
}

function ask() {
  motion?.requestPermission?.().then(() => offerToAsk(false), console.warn);
}

class ShakeSensor extends HTMLElement {
  connectedCallback() {
    if (!allowed("accelerometer")) return;
    offerToAsk(mustAsk);
    this.addEventListener("click", ask);
    addEventListener("devicemotion", onMotion);
  }

  disconnectedCallback() {
    if (!document.querySelector("shake-sensor")) removeEventListener("devicemotion", onMotion);
  }
}

customElements.define("shake-sensor", ShakeSensor);
