// The script of relays.html, which tries the site's relays from this browser. It contacts none before a tap.
import { loadTransport } from "./online.js";

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
const find = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

const [button, summary] = [find("#check"), find("#summary")];
const urls = find("meta[name=relays]").getAttribute("content")?.match(/\S+/g) ?? [];
const rows = urls.map((url) => {
  const { content } = /** @type {HTMLTemplateElement} */ (find("#relay"));
  const row = find("#relays").appendChild(document.importNode(find("li", content), true));
  find("span", row).textContent = url.replace("wss://", "").replace("'self'", location.host);
  return row;
});

/** @type {(row: HTMLElement, verdict: string, finding: string) => void} */
function show(row, verdict, finding) {
  find("strong", row).textContent = verdict;
  find("strong", row).classList.toggle("streak", verdict === "Works");
  find(".reason", row).textContent = finding[0].toUpperCase() + finding.slice(1);
}

/** Tries one relay at a time, so that signing for one does not slow another's echo. Returns the summary. */
async function check() {
  /** @type {typeof import("../online/transport.js") | undefined} */
  const transport = await new Promise((done) => loadTransport(/** @type {(script?: object) => void} */ (done)));
  if (!transport) return "The check could not be downloaded. Check your connection.";
  await transport.syncClock();
  for (const row of rows) show(row, "", "Waiting");
  let working = 0;
  for (const [index, row] of rows.entries()) {
    show(row, "", "Checking…");
    const { works, finding } = await transport.tryRelay(urls[index]);
    show(row, works ? "Works" : "Fails", finding);
    working += Number(works);
  }
  return `Relays that work from this browser: ${working} of ${rows.length}.`;
}

/** @param {boolean} busy */
function setBusy(busy) {
  button.classList.toggle("off", busy);
  button.ariaDisabled = busy ? "true" : null;
}

button.addEventListener("click", async () => {
  if (button.ariaDisabled) return;
  setBusy(true);
  summary.textContent = "Checking…";
  summary.textContent = await check();
  button.textContent = "Check again";
  setBusy(false);
});

button.hidden = !urls.length;
if (!urls.length) summary.textContent = "This site has no relays, and so no online tables.";
