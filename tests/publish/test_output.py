"""A build replaces an earlier one, and loses nothing else."""

import itertools
import json
import os
import shutil
from pathlib import Path

import pytest

from liarsdice.publish.errors import BuildError
from liarsdice.publish.files import NOTICES, integrity, read_folder
from liarsdice.publish.site.output import RECORD, with_record, write_folder

OWNER_S = {".git/HEAD": b"main", "CNAME": b"example.org", "404.html": b"lost", "icons/mine.png": b"mine"}

with_links = pytest.mark.skipif(os.name != "posix", reason="Windows lets few users make links")


def site(version):
    return {
        "index.html": f"page {version}".encode(),
        "service-worker.js": f"worker {version}".encode(),
        f"page-{version}.js": b"script",
        f"pyodide-{version}/pyodide.mjs": b"runtime",
        f"tables/{version}.bin": b"table",
        "icons/icon.svg": b"icon",
    }


def put(files, folder):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def test_the_earlier_build_goes_and_the_owner_s_files_stay(tmp_path):
    put(with_record(site(1)) | OWNER_S, tmp_path)
    (tmp_path / "empty").mkdir()
    write_folder(site(2), tmp_path)
    assert read_folder(tmp_path, "") == with_record(site(2)) | OWNER_S
    assert (tmp_path / "empty").exists()
    assert not (tmp_path / "pyodide-1").exists()


@pytest.mark.parametrize("record", [b"", b"[1]"], ids=["emptied", "garbled"])
def test_with_a_damaged_record_the_site_is_built_and_nothing_is_lost(tmp_path, record):
    put(site(1) | OWNER_S | {RECORD: record}, tmp_path)
    write_folder(site(2), tmp_path)
    moved = {"index.html.kept-1": b"page 1", "service-worker.js.kept-1": b"worker 1"}
    assert read_folder(tmp_path, "") == site(1) | with_record(site(2)) | OWNER_S | moved


def test_what_the_owner_changed_or_put_in_the_way_is_kept(tmp_path, capsys):
    earlier = with_record(site(1))
    stay = {"page-1.js": b"patched", "index.html.kept-1": b"older"}
    put(
        earlier | stay | {"index.html": b"edited", "pyodide-2": b"a file", "page-2.js/a": b"within"}, tmp_path
    )
    write_folder(site(2), tmp_path)
    moved = {"index.html.kept-2": b"edited", "pyodide-2.kept-1": b"a file", "page-2.js.kept-1/a": b"within"}
    assert read_folder(tmp_path, "") == with_record(site(2)) | stay | moved
    assert "kept as index.html.kept-2" in capsys.readouterr().err


@pytest.mark.parametrize(
    "held", [{NOTICES: b"Another project's", "thesis.txt": b"years"}, {"index.html": b"mine"}, {"a/b": b""}]
)
def test_a_folder_in_other_use_and_a_file_are_left_alone(tmp_path, held):
    put(held, tmp_path)
    for out in (tmp_path, tmp_path / next(iter(held))):
        with pytest.raises(BuildError, match="left alone"):
            write_folder(site(1), out)
    assert read_folder(tmp_path, "") == held


def test_the_current_folder_of_a_fresh_pages_branch_is_built_in(tmp_path, monkeypatch):
    branch = {".git/HEAD": b"pages", "CNAME": b"example.org"}
    put(branch, tmp_path)
    monkeypatch.chdir(tmp_path)
    for version in (1, 2):
        write_folder(site(version), Path())
        assert read_folder(Path(), "") == with_record(site(version)) | branch


@with_links
def test_a_link_to_the_folder_stays_a_link_and_links_within_it_are_not_followed(tmp_path):
    link, real = tmp_path / "link", tmp_path / "real"
    link.symlink_to(real)
    write_folder(site(1), link)
    for name in ("tables", "index.html"):
        (real / name).symlink_to((real / name).rename(tmp_path / name))
    write_folder(site(2), link)
    assert link.is_symlink()
    assert {name: (real / name).read_bytes() for name in site(2)} == site(2)
    assert read_folder(tmp_path / "tables", "") == {"1.bin": b"table"}
    assert (tmp_path / "index.html").read_bytes() == b"page 1"


def test_a_record_cannot_reach_outside_its_folder(tmp_path):
    names = ("../precious", str(tmp_path / "precious"))
    record = json.dumps([[name, integrity(b"a")] for name in names]).encode()
    put({"precious": b"a", f"out/{RECORD}": record}, tmp_path)
    write_folder(site(1), tmp_path / "out")
    assert (tmp_path / "precious").exists()


@pytest.mark.parametrize("earlier", [{}, with_record(site(1)) | OWNER_S], ids=["first", "later"])
def test_a_build_stopped_within_any_write_is_put_right_by_the_next(tmp_path, monkeypatch, earlier):
    def stop_at(last):
        writes, write = itertools.count(), Path.write_bytes

        def write_bytes(path, content):
            if next(writes) == last:
                write(path, content[:3])
                raise KeyboardInterrupt
            write(path, content)

        return write_bytes

    out = tmp_path / "out"
    for last in range(len(site(2)) + 2):  # The record is written twice.
        put(earlier, out)
        with monkeypatch.context() as patch:
            patch.setattr(Path, "write_bytes", stop_at(last))
            with pytest.raises(KeyboardInterrupt):
                write_folder(site(2), out)
        write_folder(site(3), out)
        assert read_folder(out, "") == with_record(site(3)) | (earlier and OWNER_S)
        shutil.rmtree(out)
