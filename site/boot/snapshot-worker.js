// Starts a second Python, imports the game and hands back its memory. See snapshot.js.
import { gather, startPython } from "./python.js";
import { withoutZeros } from "./sparse.js";

const PREPARE = `
# What PyScript's package imports. The package itself holds objects of the page, which a snapshot cannot keep.
import asyncio, base64, html, inspect, json
`;

onmessage = async ({ data: { plan, maxTouchPoints } }) => {
  // Pyodide tells an iPad from a Mac by this, which a worker lacks. A Mac's snapshot does not start on an iPad.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  try {
    const python = await startPython(plan, await gather(plan), { _makeSnapshot: true });
    python.runPython(`import ${plan.inSnapshot}\n${PREPARE}`);
    postMessage(withoutZeros(python.makeMemorySnapshot()));
  } catch (error) {
    postMessage(String(error));
  }
};
