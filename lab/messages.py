"""Brings every translation catalogue up to date with the source, or starts one for a new language."""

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

NOTE = "Translators:"  # a comment with this prefix, just above a message, goes in the catalogues
PSEUDO = "qps"
PSEUDO_OPEN, PSEUDO_CLOSE = "⟦", "⟧"
PSEUDO_GROWTH = 0.4
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúʋŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ",
)


def template() -> Catalog:
    """Extracts every message from the source."""
    catalogue = Catalog(project="Liar’s Dice")
    for path, _, id, notes, context in extract_from_dir(
        PACKAGE, comment_tags=[NOTE], strip_comment_tags=True
    ):
        # No line number, or any edit above a message would change every catalogue.
        catalogue.add(id, locations=[(path, 0)], auto_comments=notes, context=context)
    return catalogue


def read(tag: str) -> Catalog:
    with (CATALOGUES / f"{tag}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def pseudo() -> Catalog:
    """Returns a pseudo-locale: English in brackets, accented and 40% longer, to show up untranslated text."""

    def accented(text: str) -> str:
        words = re.sub(r"\{\w+\}", "", text)
        if not re.search("[A-Za-z]", words):
            return text
        body = re.sub(
            r"\{\w+\}|([^{]+)", lambda part: part[0].translate(_ACCENTED) if part[1] else part[0], text
        )
        # The padding has spaces, so that it wraps as a real translation would.
        padding = (" ẋẋẋẋẋ" * len(text))[: max(0, round(PSEUDO_GROWTH * len(words)) - 2)].rstrip()
        return f"{PSEUDO_OPEN}{body}{padding}{PSEUDO_CLOSE}"

    catalogue = Catalog(locale="en", fuzzy=False)
    for message in filter(lambda message: message.id, template()):
        forms = tuple(map(accented, _forms(message.id)))
        catalogue.add(message.id, forms if message.pluralizable else forms[0], context=message.context)
    return catalogue


def faults(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    """Yields a line for each message that is missing, stale or unusable in a catalogue."""
    mine, wanted = (
        {(each.context, _forms(each.id)): each for each in it if each.id} for it in (catalogue, source)
    )
    yield from (f"missing: {ids[0]!r}" for _, ids in wanted.keys() - mine.keys())
    yield from (f"stale: {ids[0]!r}" for _, ids in mine.keys() - wanted.keys())
    for (_, ids), message in mine.items():
        if fault := _fault(message, catalogue.num_plurals):
            yield f"{fault}: {ids[0]!r}"


def update(tag: str, source: Catalog) -> Catalog:
    """Rewrites or creates a language's catalogue. A changed message keeps its translation, marked fuzzy."""
    path = CATALOGUES / f"{tag}.po"
    heading = "# Liar’s Dice. The glossary beside this file has the game’s own words."
    fresh = Catalog(tag.replace("-", "_"), project=source.project, header_comment=heading, fuzzy=False)
    catalogue = read(tag) if path.exists() else fresh
    catalogue.update(source, update_creation_date=False)
    write_po(file := BytesIO(), catalogue, width=110, ignore_obsolete=True, include_lineno=False)
    # Remove the headers that Babel fills with placeholders for people and dates.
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
