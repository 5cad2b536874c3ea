"""The files of a site, held in memory until all of them are made."""

import base64
import gzip
import hashlib
import shutil
import zipfile
from pathlib import Path

from liarsdice.publish.cache import fingerprint, remembered
from liarsdice.publish.errors import BuildError

Files = dict[str, bytes]

NOTICES = "third-party-notices.txt"


def read_folder(folder: Path, prefix: str, pattern: str = "**/*") -> Files:
    """The files in a folder, under `prefix`."""
    paths = (path for path in sorted(folder.glob(pattern)) if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def add_hashed(files: Files, name: str, content: bytes) -> str:
    """Add a file under a name that changes with its content, so that no cache can mix two versions."""
    stem, _, suffix = name.partition(".")
    hashed = f"{stem}-{fingerprint(content)}.{suffix}"
    files[hashed] = content
    return hashed


def integrity(content: bytes) -> str:
    """The hash that a browser checks a download against."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def packed(content: bytes) -> bytes:
    """`content` gzipped, with no date or system in the header."""
    header = gzip.compress(b"", mtime=0)[:8] + b"\x02\xff"
    return remembered("gzip", [content], lambda: header + gzip.compress(content)[len(header) :])


def write_folder(files: Files, out: Path) -> None:
    """Replace `out` with the files. A folder that holds anything but an earlier build is refused."""
    if out.exists():
        if not out.is_dir() or (any(out.iterdir()) and not (out / NOTICES).exists()):
            raise BuildError(f"{out} is not an earlier build, so it is left alone. Choose another --out.")
        shutil.rmtree(out)
    # The notices go first, so that an interrupted build is still known for a build.
    for name in sorted(files, key=lambda name: name != NOTICES):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(files[name])


def write_zip(files: Files, path: Path) -> None:
    """Write the files as a zip with index.html at its root."""
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, wherever the build runs.
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
