"""Caches the slow steps of the build on disk. Each result is checked against its hash before use."""

import contextlib
import hashlib
import json
import stat
import tempfile
from collections.abc import Callable
from pathlib import Path

from liarsdice.publish.paths import cache_folder

CONTENTS = "contents.json"


def fingerprint(*parts: bytes) -> str:
    """Return twelve hex digits that change when any part does."""
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:12]


def cached(step: str, inputs: list[bytes], make: Callable[[], bytes]) -> bytes:
    """Return the result of `make`, calling it only if the inputs have changed or the cache is damaged."""
    key = f"{step}-{fingerprint(*inputs)}"
    path = cache_folder() / "results" / key
    with contextlib.suppress(OSError):
        checksum, _, result = path.read_bytes().partition(b"\n")
        if checksum == _checksum(key, result):
            return result
    result = make()
    path.parent.mkdir(exist_ok=True)
    # A parallel build may read this half written. It then finds the checksum wrong, and makes its own.
    path.write_bytes(_checksum(key, result) + b"\n" + result)
    return result


def cached_folder(step: str, inputs: list[bytes], fill: Callable[[Path], None]) -> Path:
    """Return a folder that `fill` has filled. It is filled again if any file is missing or has changed."""
    folder = cache_folder() / f"{step}-{fingerprint(*inputs)}"
    if _is_intact(folder):
        return folder
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "draft")
        draft.mkdir()
        fill(draft)
        paths = (path for path in draft.rglob("*") if path.is_file() and not path.is_symlink())
        contents = {path.relative_to(draft).as_posix(): _file_hash(path) for path in paths}
        (draft / CONTENTS).write_text(json.dumps(contents), "utf-8")
        # A parallel build may put its own folder in place at any point.
        try:
            if folder.exists() and not _is_intact(folder):
                folder.rename(Path(scratch, "damaged"))
            draft.rename(folder)
        except OSError:
            if not _is_intact(folder):
                raise
    return folder


def _checksum(key: str, result: bytes) -> bytes:
    return fingerprint(key.encode(), result).encode()


def _file_hash(path: Path) -> str:
    # The executable bit counts, because some ways of copying a folder lose it.
    return fingerprint(path.read_bytes(), bytes([path.stat().st_mode & stat.S_IXUSR]))


def _is_intact(folder: Path) -> bool:
    try:
        contents = dict(json.loads((folder / CONTENTS).read_bytes()))
        return bool(contents) and all(
            _file_hash(folder / name) == wanted for name, wanted in contents.items()
        )
    except (OSError, ValueError, TypeError):
        return False
