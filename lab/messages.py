"""python build.py lab messages [TAG]: brings every catalogue up to date, or starts one for a language."""

import argparse
import re
from collections.abc import Iterator
from io import BytesIO
from string import Formatter

from babel import UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from liarsdice.publish.catalogues import CATALOGUES, translated
from liarsdice.publish.paths import PACKAGE

NOTE = "Translators:"  # a comment that starts so, just above a message, goes in the catalogues
PSEUDO = "qps"
PSEUDO_OPEN, PSEUDO_CLOSE = "⟦", "⟧"
PSEUDO_GROWTH = 0.4
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúʋŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ",
)


def template() -> Catalog:
    """Every message in the source."""
    catalogue = Catalog(project="Liar’s Dice")
    for path, _, id, notes, context in extract_from_dir(
        PACKAGE, comment_tags=[NOTE], strip_comment_tags=True
    ):
        # The file alone, so that an edit above a message does not change every catalogue.
        catalogue.add(id, locations=[(path, 0)], auto_comments=notes, context=context)
    return catalogue


def read(tag: str) -> Catalog:
    with (CATALOGUES / f"{tag}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def pseudo() -> Catalog:
    """English in brackets, with no plain letter left and 40% longer: whatever bypasses it stands out."""

    def disguised(text: str) -> str:
        words = re.sub(r"\{\w+\}", "", text)
        if not re.search("[A-Za-z]", words):
            return text
        body = re.sub(
            r"\{\w+\}|([^{]+)", lambda part: part[0].translate(_ACCENTED) if part[1] else part[0], text
        )
        # In words, so that it can wrap as a real translation would.
        padding = (" ẋẋẋẋẋ" * len(text))[: max(0, round(PSEUDO_GROWTH * len(words)) - 2)].rstrip()
        return f"{PSEUDO_OPEN}{body}{padding}{PSEUDO_CLOSE}"

    catalogue = Catalog(locale="en", fuzzy=False)
    for message in filter(lambda message: message.id, template()):
        forms = tuple(map(disguised, _forms(message.id)))
        catalogue.add(message.id, forms if message.pluralizable else forms[0], context=message.context)
    return catalogue


def faults(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    """What is missing, stale or unusable in a catalogue."""
    mine, wanted = (
        {(each.context, _forms(each.id)): each for each in it if each.id} for it in (catalogue, source)
    )
    yield from (f"missing: {ids[0]!r}" for _, ids in wanted.keys() - mine.keys())
    yield from (f"stale: {ids[0]!r}" for _, ids in mine.keys() - wanted.keys())
    for (_, ids), message in mine.items():
        if fault := _fault(message, catalogue.num_plurals):
            yield f"{fault}: {ids[0]!r}"


def update(tag: str, source: Catalog) -> Catalog:
    """A changed message keeps its old translation, marked fuzzy for review."""
    path = CATALOGUES / f"{tag}.po"
    heading = "# Liar’s Dice. The glossary beside this file has the game’s own words."
    fresh = Catalog(tag.replace("-", "_"), project=source.project, header_comment=heading, fuzzy=False)
    catalogue = read(tag) if path.exists() else fresh
    catalogue.update(source, update_creation_date=False)
    write_po(file := BytesIO(), catalogue, width=110, ignore_obsolete=True, include_lineno=False)
    # Babel's placeholders for people and dates say nothing here.
    unused = rb'"(Report-Msgid|POT-|PO-Rev|Last-Trans|Language-Team|Generated-By|Project-Id).*\n'
    path.write_bytes(re.sub(unused, b"", file.getvalue()))
    return catalogue


def _fault(message: Message, plurals: int) -> str | None:
    forms, fields = _forms(message.string or ""), _fields(_forms(message.id)[-1])
    if message.fuzzy or not all(forms) or len(forms) != (plurals if message.pluralizable else 1):
        return "not translated"
    try:
        used = [*map(_fields, forms)]
    except ValueError:
        return "a stray brace"
    # A singular may spell its number out.
    differ = used[-1] != fields or any(each | {"{count}"} != fields | {"{count}"} for each in used)
    return "its fields differ" if differ else None


def _forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _fields(text: str) -> set[str]:
    parts = Formatter().parse(text)
    return {f"{{{name}{spec}{how or ''}}}" for _, name, spec, how in parts if name is not None}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python build.py lab messages", description=__doc__)
    parser.add_argument("tags", nargs="*", metavar="TAG", help="such as pt; default every catalogue")
    source, status = template(), 0
    for tag in parser.parse_args().tags or translated():
        try:
            found = sorted(faults(update(tag, source), source))
        except (UnknownLocaleError, ValueError) as error:
            parser.error(f"{tag}: {error}")
        print(f"{tag}: {len(found)} to mend", *found[:20], sep="\n  ")
        status |= bool(found)
    return status


if __name__ == "__main__":
    raise SystemExit(main())
