// Measures the table on the page. Evaluated by test_table_geometry.py.
() => {
  const SLACK = 1.5; // pixels, for rounding
  const PIECES = `.dice .die, .hand .die, .slot, .place .cup, .plate, .place > :is(.heart, .bonus), .holder,
    .place :is(.chip, .badge, .fate, .remark), .trail li, .guide, .standings li > *, .log, button`;
  const WORDS = "h1, h2, .centre p, .holding > span, .status, .words p, .stepper .odds, .streak";

  /** @param {string} selector */
  const shown = (selector) =>
    [...document.querySelectorAll(`#app :is(${selector})`)].filter(
      (node) => node.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && node.getBoundingClientRect().width,
    );

  /** @param {Element} node */
  const label = (node) => `${node.closest("[id]")?.id} ${node.getAttribute("class") ?? node.localName}`;

  /** As wide as its words, and as high as its lines. @param {Element} node */
  function inked(node) {
    const range = new Range();
    range.selectNodeContents(node);
    const { x, width } = range.getBoundingClientRect();
    const { y, height } = node.getBoundingClientRect();
    return new DOMRect(x, y, width, height);
  }

  /** @param {DOMRect} a @param {DOMRect} b */
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  /** @param {DOMRect} box @param {Element} frame */
  function within(box, frame) {
    const { left, right, top, bottom } = frame.getBoundingClientRect();
    return Math.max(left - box.left, box.right - right, top - box.top, box.bottom - bottom) <= SLACK;
  }

  /** A seat's last bid lies in front of its cup. @param {Element} a @param {Element} b */
  const mayOverlap = (a, b) => a.matches(".cup") && b.matches(".chip") && a.closest(".place") === b.closest(".place");

  const pieces = [
    ...shown(PIECES).map((node) => ({ node, box: node.getBoundingClientRect() })),
    ...shown(WORDS).map((node) => ({ node, box: inked(node) })),
  ];
  const faults = [];
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("the page scrolls");
  for (const [index, { node, box }] of pieces.entries()) {
    const frame = node.closest(".felt, .podium, .tray");
    if (box.left < -SLACK || box.right > innerWidth + SLACK) faults.push(`${label(node)} is off the screen`);
    if (frame && !node.matches("button") && !within(box, frame)) faults.push(`${label(node)} is over the edge`);
    for (const other of pieces.slice(index + 1)) {
      if (overlap(box, other.box) && !mayOverlap(node, other.node)) faults.push(`${label(node)} overlaps ${label(other.node)}`);
    }
  }
  for (const node of shown(".plate, .holding, .calls button")) {
    const spills = node.scrollWidth > node.clientWidth + SLACK || (node.matches(".holding") && node.scrollHeight > node.clientHeight + 3);
    if (spills) faults.push(`${label(node)} spills`);
  }
  for (const node of shown(".hand, .standing, #liar, #bid, #advance")) {
    if (node.getBoundingClientRect().bottom > innerHeight) faults.push(`${label(node)} is below the fold`);
  }
  const seats = shown(".far .figure, .cloth").map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  });
  return { faults: [...new Set(faults)], seats };
};
