"""Joins the wasm's data into one segment.

The linker cuts the data at every run of zeros, into 14,000 segments. The zeros compress better than
the segments' headers.
"""

from liarsdice.publish.runtime.wasm import (
    END,
    Reader,
    Section,
    entries,
    i32_const,
    number,
    read_module,
    sized,
    vector,
    write_module,
)

# Marks a segment that is copied into the first memory when the module starts.
ACTIVE = b"\0"


def with_one_data_segment(wasm: bytes) -> bytes:
    """Return a module whose memory starts with the same bytes."""
    module, memory = read_module(wasm), bytearray()
    for offset, content in entries(module[Section.DATA], _segment):
        memory.extend(bytes(max(0, offset - len(memory))))
        memory[offset : offset + len(content)] = content
    module[Section.DATA_COUNT] = number(1)
    module[Section.DATA] = vector([ACTIVE + i32_const(0) + END + sized(bytes(memory))])
    return write_module(module)


def _segment(reader: Reader) -> tuple[int, bytes]:
    """Read an active segment's offset and bytes."""
    start = reader.at
    reader.byte(), reader.byte()
    offset = reader.number()
    reader.byte()
    assert reader.since(start) == ACTIVE + i32_const(offset) + END, "The segment is not at a fixed offset."
    return offset, reader.sized()
