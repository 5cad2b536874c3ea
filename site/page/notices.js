// Puts each notice at the height where it hides the least. A notice floats, so that it moves no control.

const NOTICES = ".notice, .boot-note";
// What it costs to cover each kind of thing.
const COSTS = Object.entries({
  [NOTICES]: 1000,
  "h1, h2, a, .link, header button": 200,
  ".hand, .standing, .slots, .primary, .danger": 60,
  "button, input, select, textarea, qr-code": 4,
  "p, .plate, .spot": 1,
});
const STEP_PX = 2;

let last = { text: /** @type {string | null} */ (null), top: "" };

/** @param {HTMLElement} notice */
function place(notice) {
  notice.style.top = "";
  const { top: highest, left, right, height } = notice.getBoundingClientRect();
  if (!height) return;
  const things = COSTS.flatMap(([selector, cost]) =>
    [...document.querySelectorAll(selector)]
      .filter((node) => !notice.contains(node))
      .map((node) => ({ box: node.getBoundingClientRect(), cost }))
      .filter(({ box }) => box.height && box.left < right && box.right > left),
  );
  let best = { top: highest, cost: Infinity };
  for (let top = highest; top + height <= innerHeight; top += STEP_PX) {
    const covered = things.filter(({ box }) => box.top < top + height && box.bottom > top);
    const cost = covered.reduce((sum, thing) => sum + thing.cost, 0);
    if (cost < best.cost) best = { top, cost };
  }
  notice.style.top = `${best.top}px`;
}

/** Places the game's notice if it is new or the screen is. While it is being read, it stays put. */
export function placeNotice(newScreen = true) {
  const notice = document.getElementById("notice");
  if (!notice) return;
  const stays = !newScreen && last.text === notice.textContent;
  // A redraw takes away the notice's style.
  if (stays) notice.style.top = last.top;
  else place(notice);
  last = { text: notice.textContent, top: notice.style.top };
}

// The page's own notes get a size when they are shown.
const notes = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".boot-note"));
const shown = new ResizeObserver(() => notes.forEach(place));
notes.forEach((note) => shown.observe(note));

addEventListener("resize", () => {
  placeNotice();
  notes.forEach(place);
});
