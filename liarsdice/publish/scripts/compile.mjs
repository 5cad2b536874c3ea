// Runs one function of compiler.py inside Pyodide, and writes the archive that it returns.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const packages = process.argv[2];
const load = (path) => import(pathToFileURL(join(packages, path)));
const { task, stdLibURL, ...request } = await json(process.stdin);

const { loadPyodide } = await load("pyodide/pyodide.mjs");
// A fixed hash seed keeps the compiled constants in the same order on every run.
// Without column numbers the bytecode is smaller, and tracebacks still give the line.
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.runPython(readFileSync(new URL("../runtime/compiler.py", import.meta.url), "utf8"));

if (task === "library") request.pyscript = (await load("@pyscript/core/src/stdlib/pyscript.js")).default.pyscript;
try {
  const archive = pyodide.globals.get(task).callKwargs(Object.fromEntries(
    Object.entries(request).map(([name, value]) => [name, pyodide.toPy(value)]),
  ));
  process.stdout.write(archive.toJs());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
