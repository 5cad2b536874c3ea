"""Finds untranslated words, on a phone set to the pseudo-locale, where every translation is accented."""

import re
from collections.abc import Iterable

from liarsdice.stored.characters import CHARACTERS

_WORD = re.compile("[A-Za-z]{2,}")
_NOT_FOR_TRANSLATING = re.compile(r'<(\w+)[^>]* translate="no"[^>]*>.*?</\1>')
_READ_OUT = re.compile(r'(?:aria-label|placeholder|title)="([^"]*)"')
_NO_WORDS = re.compile(r"<[^>]*>|&#?\w+;|https://\S+")


def untranslated(markup: str, typed: Iterable[str], spoken: Iterable[str] = ()) -> set[str]:
    """Returns the unaccented words in the markup and in `spoken`, except names and what players `typed`."""
    markup = _NOT_FOR_TRANSLATING.sub(" ", markup)
    told = " ".join([markup, *_READ_OUT.findall(markup), *spoken])
    names = _WORD.findall(" ".join([*typed, *CHARACTERS.values()]))
    return set(_WORD.findall(_NO_WORDS.sub(" ", told))).difference(names)
