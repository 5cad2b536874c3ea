"""Content hashes, and a memory for the slow steps of the build."""

import hashlib
import tempfile
from collections.abc import Callable
from pathlib import Path

from liarsdice.publish.places import cache_folder


def fingerprint(*parts: bytes) -> str:
    """Twelve hex digits that change when any part does."""
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:12]


def remembered(step: str, inputs: list[bytes], make: Callable[[], bytes]) -> bytes:
    """What `make` returns, worked out only once for the same inputs."""
    path = cache_folder() / "steps" / f"{step}-{fingerprint(*inputs)}"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        result = make()
        # Renamed into place, so that a build running beside this one never reads half a result.
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
            draft.write(result)
        Path(draft.name).replace(path)
    return path.read_bytes()
