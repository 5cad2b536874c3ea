/**
 * Calls a browser feature that the game can do without. Any of them may be missing, or may throw.
 * @template T
 * @param {() => T} use
 * @returns {T | undefined} Undefined if the feature failed.
 */
export function optional(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
