// Keeps one history entry for each screen above the menu, so that Back closes a screen.
export const embedded = window.parent !== window;

const current = () => history.state?.depth ?? 0;
let wanted = null;
let travelling = false;
let knownHash = location.hash; // of the entry that we are on
let arrivedLink = null; // a link's fragment, while we step back off the entry that it added

// Every entry of ours has a state, so one without is a link that has just been opened.
if (!embedded && !history.state) history.replaceState({ depth: 0 }, "");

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
  knownHash = location.hash;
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
  const ours = travelling;
  const linked = location.hash && !history.state;
  // Opening the address that is already shown replaces the entry, and any other link adds one.
  const added = linked && !embedded && location.hash !== knownHash;
  travelling = false;
  knownHash = location.hash;
  if (added) {
    // That entry stands for no screen, so Back would do nothing on it. The link opens from the one before.
    arrivedLink = location.hash.slice(1);
    history.replaceState({ depth: (wanted?.depth ?? 0) + 1 }, "", location.href.split("#")[0]);
    travelling = true;
    history.back();
    return;
  }
  if (arrivedLink) {
    showFragment(arrivedLink);
    arrivedLink = null;
    openLink();
  } else if (linked) {
    if (!embedded) history.replaceState({ depth: wanted?.depth ?? 0 }, "");
    openLink();
  } else if (wanted && !ours && !embedded && current() < wanted.depth) {
    goBack(current());
  }
  if (wanted) setHistory(wanted.depth, wanted.fragment);
});
