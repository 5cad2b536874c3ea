/** Puts `standIn` in place of a property, and returns the function that puts the original back. */
export function lend(owner, name, standIn) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value: standIn, configurable: true, writable: true });
  return () => (original ? Object.defineProperty(owner, name, original) : delete owner[name]);
}
