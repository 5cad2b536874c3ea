// Keeps one history entry for each screen above the menu, so that Back closes a screen.
export const embedded = window.parent !== window;

const current = () => history.state?.depth ?? 0;
let wanted = 0;
let travelling = false;

export function setDepth(depth) {
  wanted = depth;
  // An iframe's entries would go into its host's history.
  if (embedded || travelling) return;
  while (current() < wanted) history.pushState({ depth: current() + 1 }, "");
  if (current() > wanted) {
    travelling = true;
    history.go(wanted - current());
  }
}

export function takeFragment() {
  const fragment = location.hash.slice(1);
  if (fragment && !embedded) history.replaceState(history.state, "", location.href.split("#")[0]);
  return fragment;
}

let goBack = () => {};
let openLink = () => {};

export function onBack(back, linkChanged) {
  [goBack, openLink] = [back, linkChanged];
}

addEventListener("popstate", () => {
  const ours = travelling;
  travelling = false;
  if (location.hash) {
    // A link opened in this tab makes a new entry, which stands in for the screen that we are on.
    if (!embedded) history.replaceState({ depth: wanted }, "");
    openLink();
  } else if (!ours && !embedded && current() < wanted) {
    goBack(current());
  }
  setDepth(wanted);
});
