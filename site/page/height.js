// Finds the height that a framed game wants: enough for a table, and more for a screen that would scroll.

const TABLE_REM = 40;
// Artwork grows with the frame, which changes the height again. Rounding to this step ends that loop.
const STEP_PX = 20;

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const root = document.documentElement;

function wanted() {
  const top = scrollY;
  root.toggleAttribute("data-measuring", true); // A screen stops filling the frame.
  const content = app.offsetHeight;
  root.toggleAttribute("data-measuring", false);
  if (scrollY !== top) scrollTo(0, top);
  const least = TABLE_REM * parseFloat(getComputedStyle(root).fontSize);
  return Math.ceil(Math.max(least, content) / STEP_PX) * STEP_PX;
}

/** @param {(height: number) => void} changed */
export function watchHeight(changed) {
  let reported = 0;
  function measure() {
    const height = wanted();
    if (height !== reported) changed((reported = height));
  }
  // Either a new screen or one that has outgrown the frame.
  new MutationObserver(() => requestAnimationFrame(measure)).observe(app, { childList: true });
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(app);
}
