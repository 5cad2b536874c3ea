"""Reads the TOML file that `--look` names, and says what is wrong with each bad value."""

import re
import tomllib
import unicodedata
from pathlib import Path
from xml.etree import ElementTree

from liarsdice.publish.errors import BuildError
from liarsdice.publish.files import data_url
from liarsdice.publish.site import palette
from liarsdice.publish.site.look import Look
from liarsdice.publish.site.options import read_text
from liarsdice.publish.site.palette import Colour

MAX_TITLE = 40
# Every visitor waits for the logo before the first paint.
MAX_LOGO_BYTES = 200_000
PICTURES = {
    "image/png": rb"\x89PNG\r\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF.{4}WEBP",
}


class _BadValue(Exception):
    """Its message follows the setting's name in a sentence."""


def read_look(path: Path) -> Look:
    """Read the file. The BuildError for a bad one has a line for each fault."""
    try:
        settings = tomllib.loads(read_text("--look", path))
    except tomllib.TOMLDecodeError as error:
        raise BuildError(
            f"--look {path} is not TOML: {error}. "
            'Each line is like felt = "#14503f", in straight quotes, and a path has / between its folders.'
        ) from None
    if not settings:
        raise BuildError(f"--look {path} sets nothing. The settings are {', '.join(Look._fields)}.")

    values, faults = {}, []
    for name, value in settings.items():
        try:
            values[name] = _checked(name, value, path.parent)
        except _BadValue as error:
            faults.append(f"{name} {error}.")
    look = Look(**values)
    if look.pips and (look.dice or "dice" not in settings):
        dice = Colour.read(look.dice) if look.dice else palette.DICE
        if Colour.read(look.pips).contrast(dice) < palette.OUTLINE:
            faults.append(
                f"pips {look.pips} cannot be seen on dice of {dice}. Leave it out to get some that can."
            )
    if faults:
        raise BuildError("\n".join(f"--look {path}: {fault}" for fault in faults))
    return look


def _checked(name: str, value: object, folder: Path) -> str:
    if name not in Look._fields:
        raise _BadValue(f"is not a setting. The settings are {', '.join(Look._fields)}")
    if not isinstance(value, str):
        raise _BadValue(f"must be text in quotes, not {value!r:.60}")
    if not (text := value.strip()):
        raise _BadValue("is empty. Leave it out to keep the game’s own")
    if name == "title":
        return _title(text)
    return _logo(folder / text) if name == "logo" else _colour(text)


def _title(text: str) -> str:
    title = " ".join(unicodedata.normalize("NFC", text).split())
    if len(title) > MAX_TITLE:
        raise _BadValue(f"has {len(title)} characters, and {MAX_TITLE} is the most that fit")
    if control := next((character for character in title if unicodedata.category(character) == "Cc"), None):
        raise _BadValue(f"holds the control character U+{ord(control):04X}")
    return title


def _colour(text: str) -> str:
    if not re.fullmatch("#(?:[0-9a-fA-F]{3}){1,2}", text):
        raise _BadValue(f'must be a colour like "#14503f", not {text!r:.60}')
    return str(Colour.read(text))


def _logo(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_LOGO_BYTES + 1)
    except (OSError, ValueError) as error:  # A name with a null character in it is a ValueError.
        raise _BadValue(f"{path} cannot be read: {getattr(error, 'strerror', error)}") from None
    if len(content) > MAX_LOGO_BYTES:
        raise _BadValue(
            f"{path} is over {MAX_LOGO_BYTES // 1000} kB. Save it smaller: 600 pixels wide is enough"
        )
    for kind, start in PICTURES.items():
        if re.match(start, content, re.DOTALL):
            return data_url(kind, content)
    if not _is_svg(content):
        raise _BadValue(f"{path} is not a PNG, JPEG, GIF, WebP or SVG picture")
    return data_url("image/svg+xml", content)


def _is_svg(content: bytes) -> bool:
    """Whether a browser would draw this. It draws no SVG that is malformed or lacks the namespace."""
    try:
        return ElementTree.fromstring(content).tag == "{http://www.w3.org/2000/svg}svg"
    except (ElementTree.ParseError, LookupError, ValueError):  # The last two are for an unknown encoding.
        return False
