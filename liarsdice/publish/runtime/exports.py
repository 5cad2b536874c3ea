"""Drops the functions that Pyodide exports only for compiled extension modules, which the game never loads.

There are seven thousand, and at every start Pyodide wraps each one and enters it in a table.
The code itself stays in the wasm, so Python can still call all of it.
"""

import re
from collections.abc import Iterator

# From the WebAssembly binary format.
HEADER_BYTES = 8
IMPORT_SECTION, EXPORT_SECTION = 2, 7
FUNCTION = 0

# Where the script declares a variable for every export, and then sets them all.
BINDINGS = re.compile(r"var [\w,$]+;function assignWasmExports\(wasmExports\)\{[^}]*\}")
BINDING = re.compile(r'[\w$]+=Module\["[\w$]+"\]=wasmExports\["([\w$]+)"\];')


def without_unused_exports(wasm: bytes, script: str) -> tuple[bytes, str]:
    """Return the wasm and its loader script without the exported functions that neither of them uses."""
    sections = list(_sections(wasm))
    (bindings,) = BINDINGS.findall(script)
    imports, exports = (dict(sections)[kind] for kind in (IMPORT_SECTION, EXPORT_SECTION))
    named = set(re.findall(r"[\w$]+", script.replace(bindings, "")))

    kept, dropped = [], set()
    for name, kind, entry in _exports(exports):
        # The script puts an underscore before C names. The wasm imports the addresses of some functions.
        if kind != FUNCTION or {name, f"_{name}"} & named or _with_length(name.encode()) in imports:
            kept.append(entry)
        else:
            dropped.add(name)

    exports = _write_number(len(kept)) + b"".join(kept)
    parts = (
        bytes([kind]) + _with_length(exports if kind == EXPORT_SECTION else body) for kind, body in sections
    )
    fewer = BINDING.sub(lambda binding: "" if binding[1] in dropped else binding[0], bindings)
    return wasm[:HEADER_BYTES] + b"".join(parts), script.replace(bindings, fewer)


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    at = HEADER_BYTES
    while at < len(wasm):
        size, start = _read_number(wasm, at + 1)
        yield wasm[at], wasm[start : start + size]
        at = start + size


def _exports(section: bytes) -> Iterator[tuple[str, int, bytes]]:
    """Yield each export's name, kind and whole entry."""
    count, at = _read_number(section, 0)
    for _ in range(count):
        length, start = _read_number(section, at)
        _, end = _read_number(section, start + length + 1)
        yield section[start : start + length].decode(), section[start + length], section[at:end]
        at = end


def _read_number(data: bytes, at: int) -> tuple[int, int]:
    """Read an unsigned LEB128 number. Return it and the offset after it."""
    if data[at] < 128:
        return data[at], at + 1
    rest, end = _read_number(data, at + 1)
    return rest * 128 + data[at] - 128, end


def _write_number(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([128 + number % 128]) + _write_number(number // 128)


def _with_length(data: bytes) -> bytes:
    return _write_number(len(data)) + data
