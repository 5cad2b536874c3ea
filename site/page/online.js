// Loads the script for online tables, and gives a table's lock to one tab at a time.
const SCRIPT = "./transport.js";

let failures = 0;

// A phone's keyboard hides the button, so its Go key presses the one that a text box names in `data-submit`.
addEventListener("keydown", ({ key, target, isComposing }) => {
  const button = target instanceof HTMLElement && target.dataset.submit;
  if (button && key === "Enter" && !isComposing) document.getElementById(button)?.click();
});

/** @param {(transport?: object) => void} done */
export function loadTransport(done) {
  // Browsers remember a failed import, so each retry needs a new address.
  import(failures ? `${SCRIPT}?${failures}` : SCRIPT).then(done, () => {
    failures += 1;
    done();
  });
}

/**
 * Takes a lock from whichever tab has it. Returns a function that gives it up.
 * @param {string} name
 * @param {(held: boolean) => void} onHeld
 */
export function claim(name, onHeld) {
  let wanted = true;
  let release = () => {};
  /** @param {boolean} held */
  const report = (held) => queueMicrotask(() => wanted && onHeld(held));
  function hold() {
    report(true);
    return wanted && new Promise((resolve) => (release = () => resolve(undefined)));
  }
  const ask = async () => navigator.locks.request(name, { steal: true }, hold);
  // An abort means that another tab took the lock. Any other error means that locks are denied.
  // Storage is then denied too, so no other tab can have this seat.
  ask().catch((error) => report(error.name !== "AbortError"));
  return () => {
    wanted = false;
    release();
  };
}
