/**
 * In a frame, scrolls the body and not the window, because a host may set scrolling="no".
 * A page on its own scrolls as usual, so that a phone can tuck its address bar away.
 */
export function scrollInsideFrame() {
  if (parent === window) return;
  const { body, documentElement } = document;
  documentElement.toggleAttribute("data-framed", true);
  // The page's other scripts need not know which of the two scrolls.
  Object.defineProperties(window, {
    scrollY: { get: () => body.scrollTop },
    scrollTo: { value: body.scrollTo.bind(body) },
  });
}
