"""Sets of files held in memory, by their paths."""

import base64
import hashlib
import io
import zipfile
from pathlib import Path

from liarsdice.publish.cache import fingerprint

Files = dict[str, bytes]

NOTICES = "third-party-notices.txt"


def read_folder(folder: Path, prefix: str, pattern: str = "**/*") -> Files:
    """Return the files in a folder, with `prefix` before each name."""
    paths = (path for path in sorted(folder.glob(pattern)) if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def add_hashed(files: Files, name: str, content: bytes) -> str:
    """Add a file with its hash in its name, so that no cache can mix two versions. Return that name."""
    stem, _, suffix = name.partition(".")
    hashed = f"{stem}-{fingerprint(content)}.{suffix}"
    files[hashed] = content
    return hashed


def integrity(content: bytes) -> str:
    """Return the hash that a browser checks a download against."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def data_url(kind: str, content: bytes) -> str:
    """Return a URL that holds a file of this media type."""
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def zipped(files: Files, compression: int = zipfile.ZIP_STORED) -> bytes:
    """Return a zip of the files. It has no dates, so the same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, wherever the build runs.
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, files[name], compression)
    return buffer.getvalue()


def unzipped(content: bytes) -> Files:
    """Return the files in a zip."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def write_zip(files: Files, path: Path) -> None:
    """Write the files as a compressed zip."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(zipped(files, zipfile.ZIP_DEFLATED))
