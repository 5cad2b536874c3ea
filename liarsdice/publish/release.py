"""`python build.py release`: the site as a zip, the game as one file, and a wheel that needs no Node."""

import json
import shutil
import tempfile
import tomllib
from pathlib import Path

from liarsdice.publish.files import unzipped, write_zip
from liarsdice.publish.paths import PREBUILT, ROOT
from liarsdice.publish.site.assemble import assemble
from liarsdice.publish.site.look import Look
from liarsdice.publish.site.options import SiteOptions
from liarsdice.publish.site.output import with_record
from liarsdice.publish.site.parts import Parts
from liarsdice.publish.site.single import single_file
from liarsdice.publish.venvs import make_venv, pip

# In the wheel's zip, each of these fields of `Parts` is a folder. The other fields are in the JSON file.
FOLDERS = ("files", "on_demand", "uncached", "packed")
INDEX = "index.json"


def write_release(parts: Parts, options: SiteOptions, out: Path) -> list[Path]:
    """Write the three files in `out`, and return their paths. Nothing else there is touched."""
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    with tempfile.TemporaryDirectory() as scratch:
        sources, venv, made = (Path(scratch, name) for name in ("sources", "venv", "made"))
        write_zip(with_record(assemble(parts, options)), made / f"liarsdice-{version}-site.zip")
        (made / f"liarsdice-{version}.html").write_bytes(single_file(parts, options))
        # The parts go into a copy of the sources, so that a checkout never serves stale ones.
        _copy_sources(sources)
        _write_prebuilt(parts, options, sources / PREBUILT.relative_to(ROOT))
        make_venv(venv)
        pip(venv, "wheel", "--no-deps", "--wheel-dir", str(made), str(sources))
        out.mkdir(parents=True, exist_ok=True)
        return [shutil.copyfile(path, out / path.name) for path in sorted(made.iterdir())]


def read_prebuilt() -> tuple[Parts, SiteOptions] | None:
    """Return the parts and options that this wheel was released with, or None outside a release's wheel."""
    if not PREBUILT.exists():
        return None
    entries = unzipped(PREBUILT.read_bytes())
    index = json.loads(entries.pop(INDEX))
    for path, content in entries.items():
        folder, _, name = path.partition("/")
        index["parts"][folder][name] = content
    options = index["options"] | {"look": Look(*index["options"]["look"])}
    return Parts(**index["parts"]), SiteOptions(**options)


def _write_prebuilt(parts: Parts, options: SiteOptions, path: Path) -> None:
    fields = parts._asdict()
    entries = {f"{folder}/{name}": content for folder in FOLDERS for name, content in fields[folder].items()}
    index = {"parts": fields | {folder: {} for folder in FOLDERS}, "options": options._asdict()}
    write_zip(entries | {INDEX: json.dumps(index).encode()}, path)


def _copy_sources(copy: Path) -> None:
    for folder in ("liarsdice", "site"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
