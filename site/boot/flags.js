// The game tells the page's scripts where it stands through attributes of <html>:
// data-ready (it takes input), data-playing (a game is under way) and data-idle (a reload would go unnoticed).
const root = document.documentElement;

export const has = (flag) => root.hasAttribute(`data-${flag}`);

/** Resolves as soon as `condition` holds. */
export function until(condition) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(check);
    function check() {
      if (!condition()) return;
      observer.disconnect();
      resolve();
    }
    observer.observe(root, { attributes: true });
    check();
  });
}
