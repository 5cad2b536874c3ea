// Keeps one release of the site for offline play. The build puts RELEASE in front of this script:
// the hash of each of its `files`, the hash of each file fetched `onDemand`, and the `snapshot`'s name.
import { isPacked, openStore, scope, stored, unpack, unpackedName } from "./boot/store.js";

const hashes = new Map(Object.entries({ ...RELEASE.files, ...RELEASE.onDemand }));
const unpacked = new Set([...hashes.keys()].filter(isPacked).map(unpackedName));

// Packed files have their hash in their names, so the page can find them in the store by itself.
const keyOf = (name) =>
  scope + (isPacked(name) ? unpackedName(name) : `${name}?${encodeURIComponent(hashes.get(name))}`);

/** The file from the network. Rejects unless it is exactly the one in this release. */
async function fetchChecked(name) {
  // Many hosts redirect index.html to its folder.
  const url = scope + name.replace(/index\.html$/, "");
  const attempt = async (cache) => {
    const response = await fetch(url, { cache, integrity: hashes.get(name) });
    if (!response.ok) throw new Error(`${name}: status ${response.status}`);
    return response;
  };
  // The page has usually just fetched it. A copy from another release fails the check.
  return attempt("force-cache").catch(() => attempt("reload"));
}

async function keep(name, response) {
  const headers = { "Content-Type": response.headers.get("Content-Type") };
  const copy = isPacked(name) ? unpack(name, response.body) : new Response(response.body, { headers });
  await (await openStore()).put(keyOf(name), copy);
}

// One failure fails the install, and the release before this one stays in charge.
async function storeRelease() {
  const store = async (name) => (await stored(keyOf(name))) ?? keep(name, await fetchChecked(name));
  await Promise.all(Object.keys(RELEASE.files).map(store));
}

async function removeOtherReleases() {
  // A still newer release may be filling the store. It tidies up in its turn.
  if (registration.installing) return;
  const wanted = new Set([...hashes.keys()].map(keyOf)).add(scope + RELEASE.snapshot);
  const store = await openStore();
  const others = (await store.keys()).filter(({ url }) => !wanted.has(url));
  await Promise.all(others.map((key) => store.delete(key)));
}

async function answer(event, name) {
  const kept = await stored(keyOf(name));
  if (kept) return kept;
  try {
    const response = await fetchChecked(name);
    event.waitUntil(keep(name, response.clone()).catch(() => {})); // With storage full, it still plays.
    return response;
  } catch {
    // If the store was cleared, the page has to come from whichever release is live.
    return name in RELEASE.onDemand ? Response.error() : fetch(event.request);
  }
}

addEventListener("install", (event) => event.waitUntil(storeRelease()));
addEventListener("activate", (event) => event.waitUntil(removeOtherReleases().then(() => clients.claim())));

addEventListener("message", (event) => {
  const reply = (complete) => () => event.ports[0].postMessage(complete);
  if (event.data === "apply") skipWaiting();
  if (event.data === "repair") event.waitUntil(storeRelease().then(reply(true), reply(false)));
});

addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const name = url.startsWith(scope) && url.slice(scope.length);
  if (event.request.method !== "GET") return;
  if (unpacked.has(name)) event.respondWith(stored(url).then((kept) => kept ?? Response.error()));
  else if (hashes.has(name) && !isPacked(name)) event.respondWith(answer(event, name));
});
