"""Reads and writes the parts of WebAssembly's binary format that the build changes."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple, TypeVar

HEADER = b"\0asm\1\0\0\0"
END = b"\x0b"  # the last instruction of a function or a constant

T = TypeVar("T")


class Section(IntEnum):
    """The sections' ids, in the order that a module must have them. Pyodide's one custom section is first."""

    CUSTOM = 0
    TYPE = 1
    IMPORT = 2
    FUNCTION = 3
    TABLE = 4
    MEMORY = 5
    TAG = 13
    GLOBAL = 6
    EXPORT = 7
    START = 8
    ELEMENT = 9
    DATA_COUNT = 12
    CODE = 10
    DATA = 11


class Kind(IntEnum):
    """What a module can import and export."""

    FUNCTION = 0
    TABLE = 1
    MEMORY = 2
    GLOBAL = 3
    TAG = 4


class Export(NamedTuple):
    name: str
    kind: Kind
    position: int  # its index among the module's things of that kind

    def encoded(self) -> bytes:
        return sized(self.name.encode()) + bytes([self.kind]) + number(self.position)


Module = dict[Section, bytes]


class Reader:
    """Reads values one after another."""

    def __init__(self, data: bytes) -> None:
        self.data, self.at = data, 0

    def byte(self) -> int:
        self.at += 1
        return self.data[self.at - 1]

    def number(self) -> int:
        """Read an unsigned LEB128 number."""
        low = self.byte()
        return low if low < 128 else low - 128 + 128 * self.number()

    def sized(self) -> bytes:
        """Read a length, and then that many bytes."""
        length = self.number()
        self.at += length
        return self.data[self.at - length : self.at]

    def since(self, start: int) -> bytes:
        return self.data[start : self.at]

    def export(self) -> Export:
        return Export(self.sized().decode(), Kind(self.byte()), self.number())


def read_module(wasm: bytes) -> Module:
    """Return the content of each section."""
    reader, module = Reader(wasm.removeprefix(HEADER)), {}
    while reader.at < len(reader.data):
        section = Section(reader.byte())
        module[section] = reader.sized()
    return module


def write_module(module: Module) -> bytes:
    return HEADER + b"".join(bytes([part]) + sized(module[part]) for part in Section if part in module)


def entries(section: bytes, read: Callable[[Reader], T]) -> list[T]:
    """Return a section's entries, each read by `read`."""
    reader = Reader(section)
    return [read(reader) for _ in range(reader.number())]


def vector(items: Iterable[bytes]) -> bytes:
    """Write a count, and then the items."""
    listed = list(items)
    return number(len(listed)) + b"".join(listed)


def extended(section: bytes, items: list[bytes]) -> bytes:
    """Return a section with more entries at its end."""
    reader = Reader(section)
    return number(reader.number() + len(items)) + section[reader.at :] + b"".join(items)


def number(value: int) -> bytes:
    """Write an unsigned LEB128 number."""
    return bytes([value]) if value < 128 else bytes([128 + value % 128]) + number(value // 128)


def i32_const(value: int) -> bytes:
    """Write the instruction for a constant of 0 or more. Its number is signed: the last bit 6 is the sign."""
    digits = number(value)
    return b"\x41" + (digits[:-1] + bytes([128 + digits[-1], 0]) if digits[-1] >= 64 else digits)


def sized(data: bytes) -> bytes:
    return number(len(data)) + data
