"""Writes the site into a folder that may also hold its owner's files, and loses none of those."""

import itertools
import json
import os
import sys
from pathlib import Path

from liarsdice.publish.errors import BuildError
from liarsdice.publish.files import Files, integrity

# Lists what builds wrote, as pairs of name and hash. Only a file that matches a pair is ever removed.
RECORD = ".liarsdice-build.json"
DRAFT = ".liarsdice-draft-"
WORKER = "service-worker.js"

Written = set[tuple[str, str]]


def with_record(files: Files) -> Files:
    """Add the record of the files, so that a later build can replace any copy of them."""
    return {**files, RECORD: _record(_hashes(files))}


def write_folder(files: Files, out: Path) -> None:
    """Put the files in `out`, in place of an earlier build's. Stopping it at any point is safe."""
    out = Path(os.path.realpath(out))  # Also follows a link to a folder that is not there yet.
    earlier, now = _earlier_build(out), _hashes(files)
    out.mkdir(parents=True, exist_ok=True)
    _write(out, RECORD, _record(earlier | now))

    # The page and the worker name all the other files. Writing them last keeps the site working meanwhile.
    for name in sorted(files, key=lambda name: (name == WORKER, name == "index.html")):
        _make_room(out, name, earlier | now)
        _write(out, name, files[name])
    for name in {name for name, _ in earlier} - set(files):
        if _is_written(out, name, earlier):
            _remove(out, name)
    for draft in out.glob(f"{DRAFT}*"):
        draft.unlink()
    _write(out, RECORD, _record(now))


def _hashes(files: Files) -> Written:
    return {(name, integrity(content)) for name, content in files.items()}


def _record(written: Written) -> bytes:
    return json.dumps(sorted(written)).encode()


def _earlier_build(out: Path) -> Written:
    """Return what builds have written in `out`. Refuse a folder that is in use for something else."""
    if (out / RECORD).is_file():
        try:
            return {(str(name), str(digest)) for name, digest in json.loads((out / RECORD).read_bytes())}
        except (ValueError, TypeError):
            return set()  # With a damaged record, every file is treated as the owner's.
    # A fresh branch for GitHub Pages holds .git, and may hold CNAME.
    if not out.exists() or (
        out.is_dir() and all(path.name.startswith(".") or path.name == "CNAME" for path in out.iterdir())
    ):
        return set()
    raise BuildError(f"{out} is not an earlier build, so it is left alone. Choose another --out.")


def _is_written(out: Path, name: str, written: Written) -> bool:
    """Say whether a file is as a build left it. A file behind a link or outside `out` never counts."""
    path = out / name
    inside = path.is_file() and path.resolve() == path and path.is_relative_to(out)
    return inside and (name, integrity(path.read_bytes())) in written


def _make_room(out: Path, name: str, written: Written) -> None:
    """Move aside whatever the owner has put in the way of a file."""
    for folder in (out / parent for parent in reversed(Path(name).parents)):
        if folder.is_symlink() or folder.is_file():
            _set_aside(folder)
        folder.mkdir(exist_ok=True)
    if os.path.lexists(out / name) and not _is_written(out, name, written):
        _set_aside(out / name)


def _set_aside(path: Path) -> None:
    names = (path.with_name(f"{path.name}.kept-{number}") for number in itertools.count(1))
    kept = path.rename(next(name for name in names if not os.path.lexists(name)))
    print(f"{path} was not as a build left it, so it is kept as {kept.name}.", file=sys.stderr)


def _write(out: Path, name: str, content: bytes) -> None:
    # Written under another name first: a half-written file would be mistaken for the owner's.
    draft = out / f"{DRAFT}{os.getpid()}"
    draft.write_bytes(content)
    draft.replace(out / name)


def _remove(out: Path, name: str) -> None:
    (out / name).unlink()
    for folder in Path(name).parents[:-1]:
        if not any((out / folder).iterdir()):
            (out / folder).rmdir()
