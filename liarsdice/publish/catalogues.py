"""Compiles the translations with Babel, which the build fetches with pip."""

import functools
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from liarsdice import text
from liarsdice.publish.cache import cached, cached_folder
from liarsdice.publish.errors import BuildError
from liarsdice.publish.paths import PACKAGE, PUBLISH
from liarsdice.publish.venvs import make_venv, pip

CATALOGUES = PACKAGE / "text/catalogues"
COMPILER = PUBLISH / "scripts/compile_catalogue.py"
BABEL = "babel==2.19.0"


def translated() -> list[str]:
    """Return the tags of the languages that have a catalogue."""
    return sorted(path.stem for path in CATALOGUES.glob("*.po"))


def compiled(tag: str) -> bytes:
    """Return a language's .mo file. A mistake in its .po file raises BuildError with the line."""
    source = CATALOGUES / f"{tag}.po"
    inputs = [BABEL.encode(), COMPILER.read_bytes(), source.read_bytes()]
    return cached("catalogue", inputs, lambda: _compile(source))


@contextmanager
def in_language(catalogue: bytes | None) -> Iterator[None]:
    """Translate the game's messages with this catalogue inside a `with` block. None means English."""
    before = text.translate(GNUTranslations(BytesIO(catalogue)) if catalogue else NullTranslations())
    try:
        yield
    finally:
        text.translate(before)


def _compile(source: Path) -> bytes:
    done = subprocess.run(
        [sys.executable, "-B", "-P", "-X", "utf8", COMPILER, source],
        capture_output=True,
        env={**os.environ, "PYTHONPATH": str(_babel())},
        check=False,
    )
    if done.returncode:
        raise BuildError(done.stderr.decode().strip())
    return done.stdout


@functools.cache
def _babel() -> Path:
    def fetch(folder: Path) -> None:
        print("Fetching Babel with pip...", file=sys.stderr)
        with tempfile.TemporaryDirectory() as scratch:
            make_venv(Path(scratch))
            pip(Path(scratch), "install", "--no-compile", "--target", str(folder), BABEL)

    return cached_folder("babel", [BABEL.encode()], fetch)
