// Tries relays with the site's own code. Reads {script, relays}, writes a result for each relay.
import { createRequire } from "node:module";
import { join } from "node:path";
import { json } from "node:stream/consumers";

// Node 20 has no WebSocket. This one comes with Pyodide, and throws any error that has no listener.
const NodeSocket = createRequire(import.meta.url)(join(process.argv[2], "ws"));
class QuietSocket extends NodeSocket {
  /** @param {string} url */
  constructor(url) {
    super(url);
    this.on("error", () => {});
  }
}
Object.assign(globalThis, { WebSocket: QuietSocket });

const { script, relays } = /** @type {{ script: string, relays: string[] }} */ (await json(process.stdin));
const { tryRelay } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
// One at a time, so that signing for one relay does not slow another's echo.
const results = [];
for (const relay of relays) results.push(await tryRelay(relay));
process.stdout.write(JSON.stringify(results), () => process.exit());
