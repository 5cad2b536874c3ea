import os
import shutil

import pytest

from liarsdice.publish.cache import CONTENTS, cached, cached_folder

DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "cut": lambda path: path.write_bytes(path.read_bytes()[:-1]),
    "changed": lambda path: path.write_bytes(path.read_bytes().replace(b"dice", b"mice")),
    "deleted": lambda path: path.unlink(),
}


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LIARSDICE_CACHE", str(tmp_path))
    return tmp_path


def fill(folder):
    (folder / "packages").mkdir()
    (folder / "packages/dice").write_bytes(b"five dice")
    (folder / "packages/dice").chmod(0o755)


def never(*_):
    pytest.fail("A sound result was made again.")


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_result_is_made_again_and_kept(cache, damage):
    cached("step", [b"a"], lambda: b"five\ndice")
    DAMAGE[damage](*cache.glob("*/step-*"))
    assert cached("step", [b"a"], lambda: b"five\ndice") == b"five\ndice"
    assert cached("step", [b"a"], never) == b"five\ndice"
    assert cached("step", [b"b"], lambda: b"other") == b"other"


@pytest.mark.parametrize("name", ["packages/dice", CONTENTS])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_folder_is_filled_again_and_kept(cache, damage, name):
    folder = cached_folder("step", [], fill)
    DAMAGE[damage](folder / name)
    assert cached_folder("step", [], fill) == cached_folder("step", [], never) == folder
    assert (folder / "packages/dice").read_bytes() == b"five dice"
    assert list(cache.iterdir()) == [folder]


@pytest.mark.parametrize("damage", [shutil.rmtree, lambda packages: (packages / "dice").chmod(0o644)])
def test_a_program_that_is_gone_or_cannot_run_is_put_back(damage):
    damage(cached_folder("step", [], fill) / "packages")
    assert os.access(cached_folder("step", [], fill) / "packages/dice", os.X_OK)


def test_a_build_that_fills_the_folder_meanwhile_keeps_its_copy():
    def fill_slowly(draft):
        (cached_folder("step", [], fill) / "in use").touch()
        fill(draft)

    assert (cached_folder("step", [], fill_slowly) / "in use").exists()
