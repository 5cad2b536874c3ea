// Keeps one release of the site for offline play.
/* global RELEASE */
import { isPacked, openStore, scope, stored, unpack, unpackedName } from "./boot/store.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const checks = { ...RELEASE.files, ...RELEASE.onDemand };
const names = Object.keys(checks);
const unpacked = new Set(names.filter(isPacked).map(unpackedName));

// This entry in the store says that the active release's pages can ask for an update. Those of 2.0 cannot.
const UPDATES_ITSELF = `${scope}updates-itself`;
// The name of the lock that a 2.0 tab holds while it is at an online table.
const TABLE_LOCK = /^[0-9a-f]{12}$/;

/**
 * Returns a file's key in the store. A packed file's key is just its hashed name, so that the page can find it.
 * @param {string} name
 */
const keyOf = (name) =>
  scope + (isPacked(name) ? unpackedName(name) : `${name}?${encodeURIComponent(checks[name])}`);

/**
 * Downloads a file, ready to store. Rejects unless it is the one in this release.
 * @param {string} name
 * @returns {Promise<Response>}
 */
function fetchChecked(name) {
  // Hosts add their own scripts to pages, so a page is checked by the release id at its end.
  const isPage = name.endsWith(".html");
  /** @param {RequestCache} cache */
  async function attempt(cache) {
    const response = await fetch(scope + name, { cache, integrity: isPage ? "" : checks[name] });
    if (!response.ok) throw new Error(`${name}: status ${response.status}`);
    const body = await response.blob();
    if (isPage && !(await body.text()).includes(checks[name])) throw new Error(`${name}: not of this release`);
    // A new response, because many hosts redirect index.html, and a browser will not open a redirected one.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    return isPacked(name) ? unpack(name, body.stream()) : new Response(body, { headers });
  }
  // The page has usually just fetched it. A copy from another release fails the check.
  return attempt("force-cache").catch(() => attempt("reload"));
}

/**
 * @param {string} name
 * @param {Response} response
 */
const keep = async (name, response) => (await openStore()).put(keyOf(name), response);

const keepMark = async () => (await openStore()).put(UPDATES_ITSELF, new Response());

// Returns this release's catalogue for each language that has been played in, so that it still works offline.
async function cataloguesInUse() {
  const unhashed = (/** @type {string} */ url) => url.replace(/\W\w+\.mo(\?.*)?$/, ".mo");
  const kept = (await (await openStore()).keys()).map(({ url }) => unhashed(url));
  return Object.keys(RELEASE.onDemand).filter((name) => name.endsWith(".mo") && kept.includes(unhashed(scope + name)));
}

// Stores every file or none. A failure fails the install, and the previous release stays active.
async function storeRelease() {
  const all = [...Object.keys(RELEASE.files), ...(await cataloguesInUse())];
  const kept = await Promise.all(all.map((name) => stored(keyOf(name))));
  const missing = all.filter((_, index) => !kept[index]);
  const responses = await Promise.all(missing.map(fetchChecked));
  const writes = missing.map((name, index) => keep(name, responses[index]));
  try {
    await Promise.all(writes);
  } catch (error) {
    await Promise.allSettled(writes);
    const store = await openStore();
    await Promise.all(missing.map((name) => store.delete(keyOf(name))));
    throw error;
  }
}

async function removeOtherReleases() {
  // A still newer release may be filling the store. It tidies up in its turn.
  if (worker.registration.installing) return;
  const wanted = new Set(names.map(keyOf)).add(scope + RELEASE.snapshot).add(UPDATES_ITSELF);
  const store = await openStore();
  const others = (await store.keys()).filter(({ url }) => !wanted.has(url));
  await Promise.all(others.map((key) => store.delete(key)));
}

/**
 * @param {FetchEvent} event
 * @param {string} name
 */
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

// The pages of release 2.0 cannot let an update in when a table needs one, so this worker does not wait for them.
// It does wait while one of them is at an online table, whose other phones may still be on 2.0.
async function mustTakeOver() {
  if (!worker.registration.active || (await stored(UPDATES_ITSELF))) return false;
  const { held = [] } = await worker.navigator.locks.query();
  return !held.some(({ name = "" }) => TABLE_LOCK.test(name));
}

// Reloads the tabs that a table's link has opened. Other tabs reload themselves once they are idle.
async function reloadInvitedTabs() {
  for (const client of await worker.clients.matchAll({ type: "window" })) {
    const [address, link] = client.url.split("#table=");
    // The address has to change, or the browser would only scroll to the fragment.
    if (link) client.navigate(`${address}${address.includes("?") ? "&" : "?"}#table=${link}`).catch(() => {});
  }
}

let takingOver = false;

async function install() {
  await storeRelease();
  takingOver = await mustTakeOver();
  if (takingOver) void worker.skipWaiting();
}

async function activate() {
  await removeOtherReleases();
  await keepMark().catch(() => {}); // With storage full, it still plays.
  await worker.clients.claim();
  if (takingOver) await reloadInvitedTabs();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("message", (event) => {
  /** @param {boolean} complete */
  const reply = (complete) => () => event.ports[0].postMessage(complete);
  if (event.data === "apply") worker.skipWaiting();
  if (event.data === "repair") event.waitUntil(storeRelease().then(keepMark).then(reply(true), reply(false)));
});

worker.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (event.request.method !== "GET" || !url.startsWith(scope)) return;
  const name = url.slice(scope.length);
  if (unpacked.has(name)) event.respondWith(stored(url).then((kept) => kept ?? Response.error()));
  else if (names.includes(name) && !isPacked(name)) event.respondWith(answer(event, name));
});
