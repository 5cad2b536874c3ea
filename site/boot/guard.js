// Turns away browsers that are too old, loads boot.js, and shows what goes wrong on the way.
// It is written in ES5 so that those browsers can run it.

// Longer than a mobile connection takes to recover, shorter than a person waits without a word.
var STALLED_AFTER_MS = 15000;

var root = document.documentElement;
var guardUrl = document.currentScript && document.currentScript.src;
var stallTimer;

// The state is "loading", "ready" or the name of a trouble.
function show(state) {
  clearTimeout(stallTimer);
  root.setAttribute("data-boot", state);
  var panel = document.getElementById("boot-trouble");
  var messages = panel.getElementsByTagName("p");
  for (var i = 0; i < messages.length; i++) {
    messages[i].hidden = messages[i].getAttribute("data-trouble") !== state;
  }
  panel.hidden = state === "loading" || state === "ready";
  document.getElementById("boot-retry").hidden = state === "too-old" || state === "from-disk";
}

function stillLoading() {
  var state = root.getAttribute("data-boot");
  return state === null || state === "loading" || state === "stalled";
}

function progress(fraction) {
  if (!stillLoading()) return;
  show("loading");
  var bar = document.getElementById("boot-progress");
  bar.value = Math.max(bar.value, fraction);
  // A file on disk has no download that could stall.
  if (location.protocol !== "file:") stallTimer = setTimeout(show, STALLED_AFTER_MS, "stalled");
}

function fail(trouble) {
  if (stillLoading()) show(trouble);
}

function canFetchGuard(mode) {
  return fetch(guardUrl, { mode: mode, cache: "no-store" }).then(Boolean, function () { return false; });
}

// A sandboxed frame has no origin, so it can load modules only from a host that sends the CORS header.
// The header is what is missing if the host answers a plain request and fails a CORS one.
function explainFailure() {
  if (location.protocol === "file:") return fail("from-disk");
  if (window.origin !== "null") return fail("failed");
  Promise.all([canFetchGuard("no-cors"), canFetchGuard("cors")]).then(function (fetched) {
    fail(fetched[0] && !fetched[1] ? "no-cors" : "failed");
  });
}

function modernEnough() {
  return (
    window.WebAssembly && window.WebAssembly.Tag && window.DecompressionStream && window.structuredClone &&
    window.CSS && CSS.supports("selector(:has(a))")
  );
}

function loadBoot() {
  window.liarsdiceLoading = {
    progress: progress, fail: fail, finish: show.bind(null, "ready"), stop: show.bind(null, "failed")
  };
  progress(0);
  var name = document.getElementById("boot").getAttribute("data-script");
  if (window.liarsdiceFiles) return window.liarsdiceFiles.load(name).catch(fail.bind(null, "crashed"));
  var script = document.createElement("script");
  script.type = "module";
  script.src = name;
  script.onerror = explainFailure;
  document.head.appendChild(script);
}

document.getElementById("boot-retry").onclick = function () {
  location.reload();
};
if (modernEnough()) loadBoot();
else show("too-old");
