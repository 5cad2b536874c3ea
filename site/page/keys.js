// Maps a key press to a shortcut's character, on any keyboard layout.
const OTHER_SCRIPT = /^(?!\p{Script=Latin})[\p{Letter}\p{Mark}]/u;

/**
 * Returns the typed character if it could be a shortcut, and otherwise the one at that place on a US keyboard.
 * Letters go by their place only on non-Latin layouts, since a Latin one has them all somewhere.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
export function shortcutKey({ key, code, shiftKey }) {
  if (/^[a-z0-9?]$/i.test(key)) return key.toLowerCase();
  if (code.startsWith("Digit") && !shiftKey) return code.slice(-1);
  if (code.startsWith("Numpad") && /^\p{Number}$/u.test(key)) return code.slice(-1);
  if (code.startsWith("Key") && OTHER_SCRIPT.test(key)) return code.slice(-1).toLowerCase();
  if (code === "Slash" && shiftKey && (key === "؟" || OTHER_SCRIPT.test(key))) return "?";
  return key;
}
