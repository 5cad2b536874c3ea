import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from liarsdice import PRESETS, Bid, Exact, Liar
from liarsdice.lab.soak import checks
from liarsdice.lab.soak.phone import Phone
from liarsdice.ui import talk
from liarsdice.ui.stage import COVER_GUARD_MS
from tests.saved import at_verdict, match_at, palifico
from tests.ui.playing import bids, phone_with, play_to_result

PICKER_TAPS = ["more", "fewer", "plain", *(f"face-{face}" for face in range(1, 7))]
WORKED_HANDS = [(1, 1, 4, 2, 3), (4, 5, 5, 6, 6)]


def test_one_tap_on_the_defaults_starts_pub_against_two_classic_bots():
    phone = Phone()
    phone.tap("roll")
    assert (phone.match.game.rules, phone.match.seats) == (PRESETS["pub"], (None, "classic", "classic"))
    assert phone.display.scene == "table"


@pytest.mark.parametrize("rules", PRESETS)
@pytest.mark.parametrize("table", ["humans=1&bots=2", "humans=3&bots=1"])
def test_a_whole_game_ends_on_the_result(rules, table):
    phone = Phone(f"?rules={rules}&{table}")
    phone.tap("roll")
    play_to_result(phone)
    assert phone.match.game.over
    phone.tap("again")
    assert (phone.match.game.rounds, phone.match.game.rules) == ((), PRESETS[rules])


@given(
    st.sampled_from(list(PRESETS)), st.integers(0, 99), st.lists(st.sampled_from(PICKER_TAPS), max_size=25)
)
def test_the_picker_holds_a_legal_bid_after_any_taps(rules, which, taps):
    match = match_at(rules, opener=1, dice=(2, 2))
    openings = match.game.legal_moves()
    match.play(openings[which % len(openings)])
    phone = phone_with(match)
    for id in taps:
        phone.app.tap(id)
        picker = phone.match.picker
        assert picker.bid in phone.match.game.legal_moves() if picker else "bid" not in phone.live


def test_an_ordinary_raise_is_two_taps():
    phone = phone_with(match_at("wild", [Bid(3, 4)], opener=1))
    assert "face-1" not in phone.live
    phone.tap("face-2")
    phone.tap("bid")
    assert bids(phone)[-1] == Bid(4, 2)


def test_three_quick_taps_on_plus_add_three():
    phone = phone_with(match_at("pub"))
    for _ in range(3):
        phone.app.tap("more")
    assert phone.match.picker.bid == Bid(4, 4)


def test_with_no_raise_left_only_liar_is_offered():
    phone = phone_with(match_at("wild", [Bid(10, 6)], opener=1))
    assert "liar" in phone.live
    assert not {"bid", *PICKER_TAPS} & set(phone.live)
    assert "No higher bid is left." in phone.text


def test_the_label_counts_wilds():
    assert "You hold 3 fours, wilds included" in phone_with(match_at("wild", [Bid(2, 4)], opener=1)).text
    assert "You hold 2 fours Your turn" in phone_with(match_at("pub", [Bid(2, 4)], opener=1)).text


def test_the_plain_switch_keeps_its_setting_across_a_look_at_ones():
    phone = phone_with(match_at("bar", [Bid(4, 4)], opener=1))
    phone.tap("face-1")
    assert phone.match.picker.bid == Bid(4, 1, plain=True)
    phone.tap("face-3")
    assert phone.match.picker.bid == Bid(5, 3)
    phone.tap("plain")
    assert phone.match.picker.bid == Bid(4, 3, plain=True)


def test_palifico_shows_a_banner_locks_the_face_and_hides_calza():
    phone = phone_with(palifico())
    assert "Palifico" in phone.text
    assert [id for id in phone.live if id.startswith(("face", "exact"))] == ["face-3"]


@pytest.mark.parametrize(
    ("rules", "seats", "label"), [("dudo", 3, "Calza"), ("dudo", 2, ""), ("saloon", 2, "Spot on")]
)
def test_the_exact_call_shows_only_when_legal(rules, seats, label):
    phone = phone_with(match_at(rules, [Bid(2, 4)], seats=seats, opener=seats - 1))
    assert re.findall('id="exact">(.*?)<', phone.display.markup) == ([label] if label else [])


@pytest.mark.parametrize("rules", PRESETS)
@pytest.mark.parametrize("people", [1, 3])
def test_other_cups_change_nothing_on_screen(rules, people):
    phone = phone_with(match_at(rules, [Bid(4, 2), Bid(4, 3)], seats=3, people=people, opener=1), odds=True)
    for id in ["more", "hint"] if people == 1 else ["lift", "hint"]:
        checks.hidden_dice_change_nothing(phone, random.Random(1))
        phone.tap(id)
    checks.hidden_dice_change_nothing(phone, random.Random(1))
    assert phone.display.markup.count('aria-label="Your dice"') == 1


def test_the_cover_comes_before_each_look_and_a_double_tap_cannot_lift_it():
    phone = phone_with(match_at(people=2))
    assert (phone.display.scene, "Your dice" in phone.display.markup) == ("cover", False)
    phone.tap("lift")
    phone.tap("bid")
    phone.clock.advance(COVER_GUARD_MS - 1)
    phone.app.tap("lift")
    assert (phone.display.scene, "Your dice" in phone.display.markup) == ("cover", False)
    assert "I'm Mara" in phone.text
    phone.tap("lift")
    phone.tap("liar")
    phone.tap("advance")
    phone.tap("advance")
    assert phone.display.scene == "cover"


def test_no_dice_show_while_a_computer_thinks_between_two_people():
    phone = phone_with(match_at(seats=3, people=2, opener=1))
    phone.tap("lift")
    phone.tap("bid")
    assert (phone.display.scene, "Your dice" in phone.display.markup) == ("table", False)


def test_dice_are_spoken_on_a_shared_phone_only_on_request():
    phone = Phone("?humans=2&bots=0")
    phone.tap("roll")
    phone.tap("lift")
    assert not any("Your dice" in said for said in phone.display.said)
    phone.app.press("d")
    assert phone.display.said[-1].startswith("Your dice are")


def test_each_bid_call_and_verdict_is_announced_once():
    phone = phone_with(match_at("pub", hands=WORKED_HANDS, people=2))
    for id in ["lift", "bid", "lift", "liar", "advance"]:
        phone.tap(id)
    assert phone.display.said == [
        "There is no bid yet. Pass the phone to Ann",
        "Ann bids 1 one. Pass the phone to Mara",
        "Mara calls Liar. The bid is 1 one.",
        "The total is 2. Mara was wrong to call. Mara loses a die and takes a sip.",
    ]


def test_the_showdown_counts_die_by_die_and_keeps_the_verdict_for_last():
    phone = phone_with(match_at("wild", [Bid(3, 4)], hands=WORKED_HANDS, opener=1))
    phone.tap("liar")
    totals = []
    while phone.match.phase == "counting":
        assert "lose" not in phone.text
        assert "10\xa0dice" in phone.display.markup
        totals += re.findall('id="total-(\\d+)"', phone.display.markup)
        phone.clock.tick()
    assert list(dict.fromkeys(totals)) == ["0", "1", "2", "3", "4"]
    assert "2 fours and 2 wilds make" in phone.text
    assert "You were wrong to call. You lose a die." in phone.text
    assert phone.display.markup.count('aria-label="1, wild"') == 2


FOUR_FIVES = [(5, 5, 2, 2, 3), (5, 2, 3, 3, 6), (5, 4, 4, 6, 6)]


@pytest.mark.parametrize(
    ("rules", "changes", "moves", "said"),
    [
        ("pub", {}, [Bid(5, 5), Liar()], "You were bluffing. You lose a die and take a sip."),
        ("saloon", {}, [Bid(4, 5), Exact()], "Mara was exactly right! Everyone else loses a die."),
        ("saloon", {"forfeit": "sip"}, [Bid(4, 5), Exact()], "They each take a sip."),
        ("dudo", {}, [Bid(4, 5), Exact()], "Mara’s cup is already full."),
        ("bar", {}, [Bid(4, 5), Liar()], "Mara was wrong to call. Mara loses a life."),
        ("wild", {"penalty": "others_shed"}, [Bid(5, 5), Liar()], "Everyone but you sheds a die."),
        ("wild", {"penalty": "miss"}, [Bid(15, 5), Liar()], "You lose 5 dice. You are out."),
        (
            "wild",
            {"forfeit": "custom", "forfeit_text": "<b>{sing}"},
            [Bid(5, 5), Liar()],
            "Your forfeit: <b>{sing}",
        ),
    ],
)
def test_the_verdict_says_what_it_costs(rules, changes, moves, said):
    phone = phone_with(at_verdict(match_at(rules, moves, hands=FOUR_FIVES, **changes)))
    assert said in phone.text
    assert ("Any drink counts" in phone.text) == ("sip" in said)


def test_a_bonus_is_explained_in_the_count():
    hands = [(1, 1, 4, 4, 4), (2, 2, 3, 5, 6)]
    assert (
        "Five alike counts as 6"
        in phone_with(at_verdict(match_at("bar", [Bid(6, 4), Liar()], hands=hands))).text
    )
    stair = match_at("snyd", [Bid(4, 6), Liar()], hands=[(1, 2, 3), (2, 2, 3)])
    assert "A stair counts as 4" in phone_with(at_verdict(stair)).text


def test_a_computer_takes_a_readable_moment():
    phone = phone_with(match_at(opener=1))
    phone.clock.advance(1000)
    assert bids(phone) == []
    phone.clock.advance(900)
    assert len(bids(phone)) == 1


def test_talk_and_thinking_time_are_the_same_whatever_the_dice():
    def watch(hand):
        phone = phone_with(match_at(hands=[(2, 3), hand], opener=1))
        while not bids(phone):
            phone.clock.tick()
        return phone.clock.time

    assert watch((6, 6)) == watch((2, 5)) == talk.thinking_time(0, ())


def test_restarting_while_a_computer_thinks_leaves_no_stale_move():
    for _ in range(12):  # the new game's opener is drawn at random
        phone = phone_with(match_at(opener=1))
        phone.clock.advance(500)
        old = phone.match
        phone.tap("game-menu")
        phone.tap("restart")
        phone.clock.advance(1000)
        assert (bids(phone), old.game.view(0).bids) == ([], ())


def test_a_replaced_game_can_be_had_back():
    phone = phone_with(match_at(moves=[Bid(2, 2), Bid(3, 3)]))
    for id in ["game-menu", "home", "roll", "notice-ok"]:
        phone.tap(id)
    assert bids(phone) == [Bid(2, 2), Bid(3, 3)]


def test_a_person_who_is_out_can_skip_to_the_result():
    phone = phone_with(at_verdict(match_at("pub", [Bid(9, 2), Liar()], dice=(1, 5, 5))))
    assert "restart" in phone.live
    phone.tap("skip")
    phone.wait_for("again")
    assert "You Out in round 1 1 sip" in phone.text
    assert phone.device.sounds == ["lose"]


def test_back_closes_a_dialog_then_leaves_for_the_menu_with_the_game_kept():
    phone = phone_with(match_at())
    phone.tap("help")
    assert (phone.display.depth, phone.device.awake) == (2, True)
    phone.app.back(1)
    assert phone.display.scene == "table"
    phone.app.back(0)
    assert (phone.display.scene, phone.device.awake, phone.display.flags) == (
        "MenuScreen",
        False,
        {"playing"},
    )
    phone.tap("continue")
    assert phone.display.scene == "table"


def test_shortcuts_can_be_turned_off():
    assert phone_with(match_at()).app.press("4")
    assert not phone_with(match_at(), shortcuts=False).app.press("4")


def test_a_crash_offers_to_carry_on_from_the_last_save(monkeypatch):
    phone = phone_with(match_at(moves=[Bid(2, 2), Bid(3, 3)]))
    with monkeypatch.context() as broken:
        broken.setattr("liarsdice.ui.dealer.Dealer.save", lambda _: 1 / 0)
        phone.tap("bid")
    assert [type(error) for error in phone.display.errors] == [ZeroDivisionError]
    phone.tap("carry-on")
    assert bids(phone) == [Bid(2, 2), Bid(3, 3)]
    phone.display.errors.clear()
    play_to_result(phone)


@pytest.mark.parametrize(
    "way_back", [["continue"], ["roll", "notice-ok"], ["roll", "game-menu", "home", "more", "bring-back"], []]
)
def test_a_shared_game_that_was_left_comes_back_covered(way_back):
    phone = phone_with(match := match_at(people=2))
    for id in ["lift", "game-menu", "home", *way_back]:
        phone.tap(id)
    for tab in [phone] * bool(way_back) + [phone.reloaded()]:
        assert (tab.match.id, tab.display.scene) == (match.id, "cover")


def test_a_game_counts_as_soon_as_the_player_is_out_of_it():
    lost = phone_with(match_at("pub", [Bid(9, 2), Liar()], dice=(1, 5, 5)))
    safe = phone_with(match_at("snyd", [Bid(9, 2), Liar()], dice=(1, 4, 4), opener=1))
    for phone in (lost, safe):
        phone.wait_for("restart")
    assert lost.app.session.record.value.games == {("classic", "pub"): (0, 1)}
    assert safe.app.session.record.value.games == {("classic", "snyd"): (1, 1)}


def test_an_embedded_game_starts_silent_and_still_until_a_switch_is_turned_on():
    phone = Phone(embedded=True)
    phone.tap("roll")
    assert (phone.device.sounds, phone.device.vibrations) == ([], 0)
    phone.tap("game-menu")
    phone.tap("sound", "1")
    assert (phone.device.sounds, phone.device.vibrations) == (["slam"], 0)
