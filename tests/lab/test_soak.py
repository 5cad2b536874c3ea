import pytest

from lab.soak.checks import Fault
from lab.soak.monkey import GAMES_PER_SEED, soak
from tests.support.phone import MemoryDevice, MemoryDisplay, MemoryStorage

SHOW, GET, SET = MemoryDisplay.show, MemoryStorage.get, MemoryStorage.set


@pytest.mark.parametrize("first", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (15, 30, 45))])
def test_a_slice_of_the_soak(first):
    for seed in range(first, first + 15):
        assert soak(seed)["games"] >= GAMES_PER_SEED


def test_a_seed_repeats_its_visit():
    assert soak(5) == soak(5)


def show_a_copy_of_the_save(monkeypatch):
    copy = [""]

    def get(storage, key):
        text = GET(storage, key)
        if key == "liarsdice:game" and text:
            copy[0] = "".join(filter(str.isdigit, text.partition('"events"')[2]))
        return text

    monkeypatch.setattr(MemoryStorage, "get", get)
    monkeypatch.setattr(
        MemoryDisplay, "show", lambda self, markup, *rest: SHOW(self, markup + copy[0], *rest)
    )


def leave_buttons_live(monkeypatch):
    def show(display, markup, *rest):
        SHOW(display, markup.replace('id="help" aria-disabled="true"', 'id="help"'), *rest)

    monkeypatch.setattr(MemoryDisplay, "show", show)


def lose_the_game(monkeypatch):
    monkeypatch.setattr(
        MemoryStorage, "set", lambda self, key, text: key == "liarsdice:game" or SET(self, key, text)
    )


def spoil_the_record(monkeypatch):
    monkeypatch.setattr(
        MemoryStorage, "set", lambda self, key, text: SET(self, key, text.replace("outcomes", ""))
    )


def break_the_speaker(monkeypatch):
    monkeypatch.setattr(MemoryDevice, "play", lambda *_: 1 / 0)


@pytest.mark.parametrize(
    ("plant", "found"),
    [
        (show_a_copy_of_the_save, "hidden dice"),
        (leave_buttons_live, "double tap"),
        (lose_the_game, "reload"),
        (spoil_the_record, "could not read"),
        (break_the_speaker, "crashed"),
    ],
)
def test_the_monkey_finds_a_planted_fault(monkeypatch, plant, found):
    plant(monkeypatch)
    with pytest.raises(Fault, match=found):
        sum(soak(seed)["games"] for seed in range(10))
