// Keeps one history entry for each screen above the menu, so that Back closes a screen.
export const embedded = window.parent !== window;

const current = () => history.state?.depth ?? 0;
let wanted = null;
let travelling = false;

export function setHistory(depth, fragment) {
  wanted = { depth, fragment };
  // An iframe's entries would go into its host's history.
  if (embedded || travelling) return;
  while (current() < depth) history.pushState({ depth: current() + 1 }, "");
  if (current() > depth) {
    travelling = true;
    history.go(depth - current());
  } else if (location.hash.slice(1) !== fragment) {
    showFragment(fragment);
  }
}

function showFragment(fragment) {
  history.replaceState({ depth: current() }, "", location.href.split("#")[0] + (fragment && `#${fragment}`));
}

export function takeFragment() {
  const fragment = location.hash.slice(1);
  if (fragment && !embedded) showFragment("");
  return fragment;
}

let goBack = () => {};
let openLink = () => {};

export function onBack(back, linkChanged) {
  [goBack, openLink] = [back, linkChanged];
}

addEventListener("popstate", () => {
  if (!wanted) return;
  const ours = travelling;
  travelling = false;
  if (location.hash && !history.state) {
    // A link opened in this tab makes a new entry, which stands in for the screen that we are on.
    if (!embedded) history.replaceState({ depth: wanted.depth }, "");
    openLink();
  } else if (!ours && !embedded && current() < wanted.depth) {
    goBack(current());
  }
  setHistory(wanted.depth, wanted.fragment);
});
