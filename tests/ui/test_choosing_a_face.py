"""A person's face, from the chooser to every place that keeps it."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from liarsdice import PRESETS, Bid, Liar
from liarsdice.engine.errors import BadSave
from liarsdice.engine.game import state_of
from liarsdice.play.modes import rival
from liarsdice.stored.house_rules import SharedRules
from liarsdice.stored.replay import Replay
from liarsdice.stored.settings import Settings
from liarsdice.text.faces import FACES
from liarsdice.text.players import Players
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.widgets.face_chooser import FaceChoice
from liarsdice.ui.widgets.name_form import name_form
from tests.saved import pack
from tests.support.phone import Phone
from tests.tables import dealt
from tests.ui.playing import play_to_result, tap_through


def shown(phone):
    return [element.attributes["data-who"] for element in phone.page if "data-who" in element.attributes]


def choose(phone, label, seat, face):
    phone.tap(label)
    phone.tap(f"face-{seat}", face)
    phone.tap(label)


def friends():
    phone = Phone("?rules=snyd")
    tap_through(phone, "With friends", "Pass one phone")
    choose(phone, "Face of player 2", 1, "turban")
    return phone


def finished_game():
    return state_of(dealt("pub", "2 3", Bid(2, 6), Liar(), opener=1))


@given(st.lists(st.sampled_from(["", "", "from-a-later-release", *FACES]), max_size=8))
def test_a_choice_is_kept_and_a_default_is_shared_with_nobody(chosen):
    faces = [*map(Players("ABCDEFGH", [None] * 8, None, chosen).face, range(8))]
    for seat, face in enumerate(faces):
        assert face in FACES
        if seat < len(chosen) and chosen[seat] in FACES:
            assert face == chosen[seat]
        else:
            assert faces.count(face) == 1


def test_one_chooser_is_open_at_a_time():
    phone = friends()
    assert shown(phone) == ["curls", "turban"]
    tap_through(phone, "Face of player 1", "Face of player 2")
    assert (phone.offers("face-0"), phone.offers("face-1")) == (False, True)


def test_a_face_lasts_through_a_reload_a_rematch_and_a_change_of_settings():
    phone = friends()
    phone.tap("Roll the dice")
    phone = phone.reloaded()
    assert "turban" in shown(phone)
    other_tab = Phone("?humans=2", phone.storage)
    other_tab.app.context.config.apply({("friends", "people", 1, "face"): "pink"})
    play_to_result(phone)
    assert "turban" in shown(phone)
    phone.tap("Play again")
    assert "turban" in shown(phone)
    assert "pink" not in shown(phone)


@pytest.mark.parametrize(
    ("slot", "steps"),
    [("game", ["Roll the dice"]), ("daily", ["daily", "Play today"]), ("lesson", ["learn"])],
)
def test_the_solo_player_has_their_face_in_each_kind_of_game(slot, steps):
    phone = Phone()
    phone.tap("Skill")
    choose(phone, "Your face", 0, "silver")
    tap_through(phone, "Done", *steps)
    assert '"faces":["silver"]' in phone.storage.items[f"liarsdice:{slot}"]


def test_a_rematch_against_a_rival_keeps_the_face():
    match = rival.start(PRESETS["pub"], ["Ann", "Mara"], (None, "easy"), Random(0))._replace(
        faces=("silver",)
    )
    assert rival.MODE.again(match, Random(1)).faces == ("silver",)


def test_a_shared_table_carries_its_faces():
    settings = Settings(mode="friends")
    players = tuple(
        player._replace(face=face) for player, face in zip(settings.lineup.seated, ("", "cap"), strict=True)
    )
    shared = SharedRules.from_document(SharedRules(settings.table_rules, players).to_document())
    received = Settings.from_document(Settings().with_shared(shared).to_document())
    assert received.friends.faces == ("", "cap")


@pytest.mark.parametrize(("stored", "face"), [(("braids",), "braids"), (("<b>",), "curls"), ((), "curls")])
def test_a_review_shows_the_face_in_its_replay_or_else_the_default(stored, face):
    phone = Phone(f"#replay={pack(Replay(finished_game(), (None, 'easy'), stored).to_document())}")
    phone.clock.advance(5000)
    assert set(shown(phone)) & set(FACES) == {face}


@pytest.mark.parametrize("faces", ["cap", [1], ["cap"] * 3])
def test_a_replay_with_malformed_faces_is_refused(faces):
    with pytest.raises(BadSave, match="faces"):
        Replay.from_document(Replay(finished_game(), (None, "easy")).to_document() | {"faces": faces})


def test_the_name_form_reports_only_a_face_that_it_offers():
    controls, chosen = Controls(), []
    name_form(controls, "", print, FaceChoice("", chosen.append), print, print)
    for face in ("bram", "elder"):
        controls.actions["your-face"](face)
    assert chosen == ["elder"]
