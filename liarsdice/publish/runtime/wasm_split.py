"""Splits Python's wasm into a primary module that starts the game, and a secondary one that can come later.

This is the job of Binaryen's wasm-split, which its npm package lacks. No instruction is decoded or changed:
both modules keep every index, and each has a stub in the place of each of the other's functions. A stub
calls through one added table, in which a function's slot is its index. While slot 0 holds a loader, the
primary's stubs call that first. site/boot/secondary.js supplies the loader, and empties the slot when done.
"""

from collections.abc import Iterator, Set

from liarsdice.publish.runtime.wasm import (
    END,
    Export,
    Kind,
    Module,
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

# site/boot/secondary.js knows these two names.
PRIMARY = b"primary"
TABLE = "split_table"

# From the binary format.
LOCAL_GET, CALL, CALL_INDIRECT, TABLE_GET, IS_NULL, BR_IF = (
    bytes([code]) for code in (0x20, 0x10, 0x11, 0x25, 0xD1, 0x0D)
)
NO_LOCALS, FUNCREF, NO_MAXIMUM = b"\0", b"\x70", b"\0"

# What the two modules share, with the section that defines it.
SHARED = {
    Kind.TABLE: Section.TABLE,
    Kind.MEMORY: Section.MEMORY,
    Kind.GLOBAL: Section.GLOBAL,
    Kind.TAG: Section.TAG,
}


def split_wasm(wasm: bytes, profile: Set[int]) -> tuple[bytes, bytes]:
    """Return the primary and the secondary module. The first has the bodies at the `profile` positions."""
    splitter = _Splitter(read_module(wasm), profile)
    return write_module(splitter.primary()), write_module(splitter.secondary())


class _Splitter:
    def __init__(self, module: Module, profile: Set[int]) -> None:
        self.imported = entries(module[Section.IMPORT], _import_kind)
        self.signatures = entries(module[Section.TYPE], _signature)
        self.types = entries(module[Section.FUNCTION], Reader.number)
        self.bodies = entries(module[Section.CODE], Reader.sized)
        self.first_index = self.imported.count(Kind.FUNCTION)
        self.function_count = self.first_index + len(self.bodies)
        self.table = self.imported.count(Kind.TABLE) + Reader(module[Section.TABLE]).number()
        added = FUNCREF + NO_MAXIMUM + number(self.function_count)
        self.module = module | {Section.TABLE: extended(module[Section.TABLE], [added])}
        # A function that is no longer than its stub would save nothing.
        self.kept = {
            position
            for position, body in enumerate(self.bodies)
            if position in profile or len(body) <= len(self._stub(position, self._call_loader()))
        }

    def primary(self) -> Module:
        """The whole module with stubs for what is left out, and one more function, which calls the loader."""
        void = number(self.signatures.index((b"", b"")))
        slot, table = i32_const(0), number(self.table)
        return_if_empty = slot + TABLE_GET + table + IS_NULL + BR_IF + b"\0"
        load = NO_LOCALS + return_if_empty + slot + CALL_INDIRECT + void + table + END
        exports = entries(self.module[Section.EXPORT], Reader.export)
        exports = list(dict.fromkeys([*exports, *(export for export, _ in self._shared())]))
        return self.module | {
            Section.FUNCTION: extended(self.module[Section.FUNCTION], [void]),
            Section.EXPORT: vector(export.encoded() for export in exports),
            Section.ELEMENT: extended(self.module[Section.ELEMENT], self._segments(self.kept)),
            Section.CODE: extended(self._code(self.kept, self._call_loader()), [sized(load)]),
        }

    def secondary(self) -> Module:
        """The functions that were left out. It imports what the primary does, and then what they share."""
        left_out = set(range(len(self.bodies))) - self.kept
        shared = [
            sized(PRIMARY) + sized(export.name.encode()) + bytes([export.kind]) + description
            for export, description in self._shared()
        ]
        return {
            Section.TYPE: self.module[Section.TYPE],
            Section.IMPORT: extended(self.module[Section.IMPORT], shared),
            Section.FUNCTION: self.module[Section.FUNCTION],
            Section.ELEMENT: vector(self._segments(left_out)),
            Section.CODE: self._code(left_out, b""),
        }

    def _shared(self) -> Iterator[tuple[Export, bytes]]:
        """Yield an export for each table, memory, global and tag, with its type. Existing names are used."""
        exports = entries(self.module[Section.EXPORT], Reader.export)
        names = {(kind, index): name for name, kind, index in exports} | {(Kind.TABLE, self.table): TABLE}
        for kind, section in SHARED.items():
            reader, first = Reader(self.module[section]), self.imported.count(kind)
            for index in range(first, first + reader.number()):
                name = names.get((kind, index), f"split_{kind.name.lower()}_{index}")
                yield Export(name, kind, index), _description(reader, kind)
                if kind == Kind.GLOBAL:  # Its first value follows: one instruction with a number, and `end`.
                    reader.byte(), reader.number(), reader.byte()

    def _call_loader(self) -> bytes:
        return CALL + number(self.function_count)

    def _stub(self, position: int, prelude: bytes) -> bytes:
        parameters, _ = self.signatures[self.types[position]]
        arguments = b"".join(LOCAL_GET + number(local) for local in range(len(parameters)))
        call = CALL_INDIRECT + number(self.types[position]) + number(self.table)
        return NO_LOCALS + prelude + arguments + i32_const(self.first_index + position) + call + END

    def _code(self, own: Set[int], prelude: bytes) -> bytes:
        return vector(
            sized(body if position in own else self._stub(position, prelude))
            for position, body in enumerate(self.bodies)
        )

    def _segments(self, own: Set[int]) -> list[bytes]:
        """Return the element segments that put a module's own functions in their slots, one for each run."""
        segments = []
        for start in sorted(position for position in own if position - 1 not in own):
            end = start
            while end in own:
                end += 1
            run = range(self.first_index + start, self.first_index + end)
            # 2 marks a segment that names its table, and 0 one that lists functions.
            place = b"\2" + number(self.table) + i32_const(run[0]) + END
            segments.append(place + b"\0" + vector(map(number, run)))
        return segments


def _signature(reader: Reader) -> tuple[bytes, bytes]:
    """Read a function type as its parameters and its results, which take a byte each."""
    reader.byte()
    return reader.sized(), reader.sized()


def _import_kind(reader: Reader) -> Kind:
    reader.sized(), reader.sized()
    kind = Kind(reader.byte())
    _description(reader, kind)
    return kind


def _description(reader: Reader, kind: Kind) -> bytes:
    """Read the type of a thing of this kind, as an import states it."""
    start = reader.at
    if kind in (Kind.TABLE, Kind.GLOBAL, Kind.TAG):
        reader.byte()  # the type of its values, or a tag's attribute
    if kind in (Kind.TABLE, Kind.MEMORY) and reader.byte() & 1:  # It has a maximum as well as a minimum.
        reader.number()
    reader.number()
    return reader.since(start)
