"""The file format of a solved table: one player's strategy at one pair of dice counts.

A file is `MAGIC`, a version byte, the CRC-32 of the rest, the table's name, a zero byte, the number of
bids remembered, and a zlib stream of sections. There is a section for each sorted hand when the other
player opened, then one for each when this player did.

Bids are numbered from 1 in rising order, and 0 is Liar. A section has one row for each sequence of
remembered bids, before the standing one, that the hand's own play can reach. A row is `ROW`, those bids,
`MIXES`, then a mix for each possible standing bid in turn. Past the end of a row the move is Liar.
A mix is any number of (`SHARE` + chance in 256ths, move) pairs, then one move with the remaining chance.
"""

import zlib
from collections.abc import Sequence
from itertools import combinations_with_replacement
from math import comb

MAGIC = b"LDST"
VERSION = 1
SECTION, ROW, MIXES = 255, 254, 253
SHARE = 64  # above the 60 bids of ten dice
WHOLE = 256
LIAR = 0
MAX_BYTES = 8_000_000  # packed or unpacked; the largest table unpacks to less than half of this

_MOST_SECTIONS = 2 * 252  # five dice make 252 sorted hands
_CHECKED = len(MAGIC) + 5  # where the part that the checksum covers begins


class DamagedTable(ValueError):
    """These bytes are not the table that was asked for."""


def table_name(wild: bool, dice: int, other_dice: int) -> str:
    return f"{'wild' if wild else 'pub'}-{dice}v{other_dice}.bin"


def pack(name: str, memory: int, sections: Sequence[bytes]) -> bytes:
    """The bytes of a table's file. `memory` is the number of bids that its strategy remembers."""
    # Favouring Huffman codes over short matches suits mixes, which seldom repeat exactly.
    packer = zlib.compressobj(9, memLevel=9, strategy=zlib.Z_FILTERED)
    stream = packer.compress(bytes([SECTION]).join(sections)) + packer.flush()
    body = name.encode() + bytes([0, memory]) + stream
    return MAGIC + bytes([VERSION]) + zlib.crc32(body).to_bytes(4) + body


class SolvedTable:
    """An unpacked table. Raises DamagedTable unless `data` is the whole, unaltered file called `name`."""

    def __init__(self, name: str, dice: int, data: bytes) -> None:
        if len(data) > MAX_BYTES:
            raise DamagedTable(f"{name} is larger than {MAX_BYTES:,} bytes")
        if len(data) <= _CHECKED or not data.startswith(MAGIC):
            raise DamagedTable(f"{name} is not a solved table")
        if (version := data[len(MAGIC)]) != VERSION:
            raise DamagedTable(f"{name} is in format {version}, and this release reads format {VERSION}")
        body = data[_CHECKED:]
        if zlib.crc32(body).to_bytes(4) != data[len(MAGIC) + 1 : _CHECKED]:
            raise DamagedTable(f"{name} is cut off or altered: its checksum does not match")
        label, _, rest = body.partition(b"\0")
        if label != name.encode():
            raise DamagedTable(f"{name} holds another table, {label.decode(errors='replace')!r:.40}")
        unpacker = zlib.decompressobj()
        try:
            self.sections = unpacker.decompress(rest[1:], MAX_BYTES).split(bytes([SECTION]), _MOST_SECTIONS)
        except zlib.error as error:
            raise DamagedTable(f"{name} cannot be unpacked: {error}") from error
        if not unpacker.eof:
            raise DamagedTable(f"{name} is incomplete or unpacks to more than {MAX_BYTES:,} bytes")
        if len(self.sections) != 2 * comb(dice + 5, 5) or rest[0] < 2:
            raise DamagedTable(f"{name} does not hold a strategy for every hand")
        self.memory = rest[0]
        self._hands = list(combinations_with_replacement(range(1, 7), dice))

    def mix(self, hand: Sequence[int], bids: Sequence[int]) -> dict[int, float] | None:
        """The chance of each move after `bids`, or None if the table's own play never leads here."""
        opened = len(bids) % 2 == 0
        section = self.sections[opened * len(self._hands) + self._hands.index(tuple(sorted(hand)))]
        earlier = bids[-self.memory : -1]
        _, found, rest = section.partition(bytes([ROW, *earlier, MIXES]))
        if not found:
            return None
        to_skip = bids[-1] - (earlier[-1] if earlier else 0) - 1 if bids else 0
        codes = iter(rest.partition(bytes([ROW]))[0])
        mix: dict[int, float] = {}
        for code in codes:
            if code > SHARE:
                mix[next(codes, LIAR)] = (code - SHARE) / WHOLE
            elif to_skip:
                to_skip -= 1
                mix = {}
            else:
                return {**mix, code: 1 - sum(mix.values())}
        return {LIAR: 1.0}
