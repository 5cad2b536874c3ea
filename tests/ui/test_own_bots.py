import pytest

from liarsdice import Bid, Liar, bots
from liarsdice.bots import own_ids
from liarsdice.stored.lineup import Lineup, Player
from liarsdice.stored.settings import Settings
from tests.saved import match_at, pack, stored, text
from tests.support.phone import MemoryStorage, Phone
from tests.ui.playing import ROLL, bids, kept, play_to_result, tap_through, totals


class Meek(bots.Bot):
    def policy(self, view):
        return {Liar() if view.bids else Bid(1, 5): 1.0}


class Raises(bots.Bot):
    def policy(self, view):
        raise KeyError("<b>")


class Cheats(bots.Bot):
    def policy(self, view):
        return {Liar(): 1.0}


class Quits(bots.Bot):
    def policy(self, view):
        raise SystemExit


class Interrupts(bots.Bot):
    def policy(self, view):
        raise KeyboardInterrupt


class Mute:
    def __str__(self):
        return 3


class Babbles(Meek):
    def choose(self, view):
        return Mute()


class Misspelt(bots.Bot):
    def policy(self, view):
        return compile("1 +", "helper.py", "eval")


class Scored(Bid):
    pass


class Subclasses(bots.Bot):
    def policy(self, view):
        return {Liar() if view.bids else Scored(1, 5): 1.0}


MEEK = f"{__name__}:Meek"


@pytest.fixture(autouse=True)
def built_with_them(monkeypatch):
    names = "Meek", "Raises", "Cheats", "Quits", "Interrupts", "Babbles", "Misspelt", "Subclasses"
    monkeypatch.setattr(own_ids, "IDS", tuple(f"{__name__}:{bot}" for bot in names))


def to_open(bot):
    phone = Phone(storage=MemoryStorage(stored(match_at("pub", bot=bot, opener=1, dice=(2, 2)))))
    phone.wait_for("Liar")
    return phone


def test_it_is_offered_and_plays_its_own_moves():
    assert bids(to_open(MEEK)) == [Bid(1, 5)]
    phone = tap_through(Phone("?speed=instant"), "Rivals", ("rival", MEEK), "Play Meek")
    assert (phone.saved.seats, phone.saved.game.names[1]) == ((None, MEEK), "Meek")
    play_to_result(phone)
    assert [opponent for opponent, _ in totals(phone).games] == [MEEK]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Raises", "KeyError: '<b>'"),
        ("Cheats", "the opener must bid"),
        ("Quits", "SystemExit"),
        ("Interrupts", "KeyboardInterrupt"),
        ("Babbles", "TypeError"),
        ("Misspelt", "SyntaxError: invalid syntax"),
    ],
)
def test_one_that_fails_is_named_once_and_the_game_goes_on(name, cause):
    phone = to_open(f"{__name__}:{name}")
    assert f"{name} failed, so Otto plays" in phone.text
    assert cause in phone.text
    phone = phone.reloaded()
    play_to_result(phone)
    assert not any("failed" in said for said in phone.display.said)
    assert [opponent for opponent, _ in totals(phone).games] == ["mixed"]


def test_a_game_with_its_own_kind_of_bid_can_be_reviewed():
    phone = to_open(f"{__name__}:Subclasses")
    play_to_result(phone)
    tap_through(phone, "Review").clock.advance(1000)
    assert "Key moments" in phone.text


def test_what_names_it_opens_on_a_site_without_it(monkeypatch):
    settings = Settings(solo=Lineup((Player(),), (Player(MEEK),) * 7, 1, 1), speed="instant")
    phone = Phone(storage=MemoryStorage({"liarsdice:settings": text(settings.to_document())}))
    play_to_result(tap_through(phone, ROLL))
    replay = kept(phone, "game") | {"format": "liarsdice-replay"}
    monkeypatch.setattr(own_ids, "IDS", ())

    assert "Meek" in Phone(f"#replay={pack(replay)}").text
    assert "Meek" in tap_through(Phone(storage=phone.storage), "more", "record").text
    assert tap_through(Phone(storage=phone.storage), ROLL).saved.seats == (None, "classic")
    assert not any("aside" in key for key in phone.storage.items)
    assert "Meek is not in this copy of the game" in to_open(MEEK).text


def test_a_save_cannot_choose_what_is_imported(capsys):
    assert "is not in this copy" in to_open("builtins:print").text
    assert capsys.readouterr().out == ""
