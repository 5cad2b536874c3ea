"""Makes a copy of a wasm module that records which of its functions have run."""

from liarsdice.publish.runtime.wasm import (
    Export,
    Kind,
    Reader,
    Section,
    entries,
    extended,
    i32_const,
    number,
    read_module,
    sized,
    vector,
    write_module,
)

# A second memory, of one page with no maximum. It has a byte for each function's body.
EXPORT = Export("profile", Kind.MEMORY, 1)
ONE_PAGE = b"\0\1"
# The opcode of i32.store8, the flag that says a memory's index follows, and that index.
STORE_BYTE = b"\x3a\x40\1"


def instrumented(wasm: bytes) -> bytes:
    """Return the module with a store at the start of every function, which sets that function's byte."""
    module = read_module(wasm)
    bodies = entries(module[Section.CODE], Reader.sized)
    module[Section.MEMORY] = extended(module[Section.MEMORY], [ONE_PAGE])
    module[Section.EXPORT] = extended(module[Section.EXPORT], [EXPORT.encoded()])
    module[Section.CODE] = vector(sized(_recording(body, position)) for position, body in enumerate(bodies))
    return write_module(module)


def _recording(body: bytes, position: int) -> bytes:
    reader = Reader(body)
    for _ in range(reader.number()):  # The locals come first, as counts and types.
        reader.number(), reader.byte()
    store = i32_const(0) + i32_const(1) + STORE_BYTE + number(position)
    return body[: reader.at] + store + body[reader.at :]
