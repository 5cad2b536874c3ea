from liarsdice.publish.runtime.exports import without_unused_exports


def sized(data):
    return (bytes([len(data)]) if len(data) < 128 else bytes([128 | len(data) & 127, len(data) >> 7])) + data


def wasm(exports):
    """A module that imports the address of `linked`. Kind 0 is a function, and 3 a global."""
    imports = b"\1" + sized(b"GOT.func") + sized(b"linked") + b"\3\x7f\1"
    entries = b"".join(sized(name.encode()) + bytes([kind]) + b"\x81\1" for name, kind in exports.items())
    return b"\0asm\1\0\0\0\2" + sized(imports) + b"\7" + sized(bytes([len(exports)]) + entries) + b"\x0a\1\0"


def script(names):
    bindings = "".join(f'_{name}=Module["_{name}"]=wasmExports["{name}"];' for name in names)
    uses = "_called();wasmExports.direct()"
    variables = ",".join(f"_{name}" for name in names)
    return f"var {variables};function assignWasmExports(wasmExports){{{bindings}}}{uses}"


def test_only_functions_that_nothing_names_are_dropped():
    used = {"called": 0, "direct": 0, "linked": 0, "counter": 3}
    every = {"spare": 0, **used, "link": 0, "long" * 50: 0}
    assert without_unused_exports(wasm(every), script(every)) == (wasm(used), script(used))
