// Drops a click whose button changed while the finger was down on it. Python guards the time after a change.

/** @param {Event} event */
function buttonUnder({ target }) {
  const button = /** @type {Element} */ (target).closest("#app button");
  return button && `${button.id} ${button.getAttribute("aria-disabled")} ${button.textContent}`;
}

/** @type {string | null} */
let pressed = null;

addEventListener("pointerdown", (event) => (pressed = buttonUnder(event)), true);

addEventListener(
  "click",
  (event) => {
    // A click from the keyboard has no detail, and no pointer went down for it.
    if (event.detail && pressed && pressed !== buttonUnder(event)) event.stopPropagation();
    pressed = null;
  },
  true,
);
