// Tells Python of changes that come from outside the game.
const DATE_CHECK_MS = 1000;

/**
 * @param {() => void} refresh Storage or the date may have changed.
 * @param {() => void} lookAway The page has been hidden.
 */
export function watch(refresh, lookAway) {
  addEventListener("storage", () => refresh());
  // A page that comes back from the browser's cache has missed its storage events.
  addEventListener("pageshow", (event) => event.persisted && refresh());
  addEventListener("pagehide", () => lookAway());
  document.addEventListener("visibilitychange", () => (document.hidden ? lookAway() : refresh()));
  // A timer set for midnight would miss a phone's sleep, and a clock that is put right.
  let day = new Date().toDateString();
  setInterval(() => {
    if (day !== (day = new Date().toDateString())) refresh();
  }, DATE_CHECK_MS);
}
