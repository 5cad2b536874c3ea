// Starts a second Python, imports the game and hands back its memory. See snapshot.js.
import { gather, startPython } from "./python.js";

const PREPARE = `
import liarsdice.ui.app

# What PyScript's package imports. The package itself holds objects of the page, which a snapshot cannot keep.
import asyncio, base64, html, inspect, json, pathlib

# Pyodide adds this again at every start.
import sys
sys.path.remove("")
`;

onmessage = async ({ data: plan }) => {
  try {
    const python = await startPython(plan, await gather(plan), { _makeSnapshot: true });
    python.runPython(PREPARE);
    postMessage(new Blob([python.makeMemorySnapshot()]));
  } catch (error) {
    postMessage(String(error));
  }
};
