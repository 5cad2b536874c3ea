"""Checks the .po file named by its argument, and writes the compiled catalogue to standard output.

It runs in a process of its own, which has Babel on its path. `pybabel compile` would stamp the result with
the time, and checks neither quotes nor {fields}.
"""

import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from gettext import c2py
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

# Babel drops the first and last character of a string without looking at them.
WELL_FORMED = re.compile(r'|#.*|((msgctxt|msgid|msgid_plural|msgstr(\[\d+])?) +)?"([^"\\]|\\[\\"abfnrtv])*"')


class Mistake(Exception):
    """Something wrong in the catalogue, at a line that is counted from 1."""

    def __init__(self, line: int | None, reason: object) -> None:
        super().__init__(f"line {line or 1}: {reason}")


def read(path: Path) -> Catalog:
    """Parse a catalogue in UTF-8, with or without a BOM and with any line ends."""
    lines = list(_checked_lines(path))
    try:
        catalogue = read_po(lines, abort_invalid=True)
    except PoFileError as error:
        raise Mistake(error.lineno + 1, str(error).removesuffix(f" on {error.lineno}")) from None
    except (ValueError, LookupError) as error:
        raise Mistake(_line_of('msgid ""', lines), f"the header cannot be read: {error}") from None
    if not len(catalogue):
        raise Mistake(1, "the file holds no messages")
    try:
        plural = c2py(catalogue.plural_expr)
        if not all(0 <= plural(count) < catalogue.num_plurals for count in range(1000)):
            raise ValueError("it picks a form beyond nplurals")
    except (ValueError, ArithmeticError) as error:
        raise Mistake(_line_of("Plural-Forms", lines), f"Plural-Forms is wrong: {error}") from None
    return catalogue


def check(catalogue: Catalog) -> None:
    """Run Babel's checks and compare the fields, on each translation that the game would use."""
    for message in catalogue:
        if message.id and not message.fuzzy:
            for problem in (*message.check(catalogue), *_field_problems(message)):
                raise Mistake(message.lineno, problem)


def _checked_lines(path: Path) -> Iterator[str]:
    for number, raw in enumerate(path.read_bytes().splitlines(), 1):
        try:
            line = raw.decode("utf-8-sig").strip()
        except UnicodeError:
            raise Mistake(number, "the file must be saved as UTF-8") from None
        if not WELL_FORMED.fullmatch(line):
            raise Mistake(number, f'expected "text" in straight quotes, with \\" for any inside: {line}')
        yield line


def _line_of(text: str, lines: list[str]) -> int | None:
    return next((number for number, line in enumerate(lines, 1) if text in line), None)


def _field_problems(message: Message) -> Iterator[str]:
    # A form of a plural may spell its number out.
    optional = {"{count}"} if message.pluralizable else set()
    for translation in filter(None, _forms(message.string or "")):
        try:
            wanted, used = _fields(_forms(message.id)[-1]), _fields(translation)
        except ValueError:
            yield f"a brace has no partner in {translation!r}"
            return
        for field in sorted(used - wanted - optional):
            yield f"{field} is not a field of this message, which has {', '.join(sorted(wanted)) or 'none'}"
        for field in sorted(wanted - used - optional):
            yield f"{field} is missing from {translation!r}"


def _forms(text: str | tuple[str, ...] | list[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)


def _fields(text: str) -> set[str]:
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def main(path: Path) -> None:
    try:
        check(catalogue := read(path))
    except Mistake as mistake:
        sys.exit(f"{path}, {mistake}")
    catalogue.charset = "utf-8"
    catalogue.creation_date = datetime(2000, 1, 1, tzinfo=UTC)
    write_mo(sys.stdout.buffer, catalogue)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
