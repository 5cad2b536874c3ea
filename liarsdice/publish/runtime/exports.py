"""Drops the functions that Pyodide exports only for compiled extension modules, which the game never loads.

There are seven thousand, and at every start Pyodide wraps each one and enters it in a table.
The code itself stays in the wasm, so Python can still call all of it.
"""

import re

from liarsdice.publish.runtime.wasm import (
    Kind,
    Reader,
    Section,
    entries,
    read_module,
    sized,
    vector,
    write_module,
)

# Where the script declares a variable for every export, and then sets them all.
BINDINGS = re.compile(r"var [\w,$]+;function assignWasmExports\(wasmExports\)\{[^}]*\}")
BINDING = re.compile(r'[\w$]+=Module\["[\w$]+"\]=wasmExports\["([\w$]+)"\];')


def without_unused_exports(wasm: bytes, script: str) -> tuple[bytes, str]:
    """Return the wasm and its loader script without the exported functions that neither of them uses."""
    module = read_module(wasm)
    (bindings,) = BINDINGS.findall(script)
    named = set(re.findall(r"[\w$]+", script.replace(bindings, "")))

    def is_used(name: str) -> bool:
        # The script puts an underscore before C names. The wasm imports the addresses of some functions.
        return bool({name, f"_{name}"} & named) or sized(name.encode()) in module[Section.IMPORT]

    exports = entries(module[Section.EXPORT], Reader.export)
    dropped = {name for name, kind, _ in exports if kind == Kind.FUNCTION and not is_used(name)}
    module[Section.EXPORT] = vector(export.encoded() for export in exports if export.name not in dropped)
    declaration, _, assignments = bindings.removeprefix("var ").partition(";")
    variables = (name for name in declaration.split(",") if name.removeprefix("_") not in dropped)
    assignments = BINDING.sub(lambda binding: "" if binding[1] in dropped else binding[0], assignments)
    fewer = f"var {','.join(variables)};{assignments}"
    return write_module(module), script.replace(bindings, fewer)
