import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liarsdice import PRESETS, Bid, Exact, Liar
from liarsdice.engine.bidding import Bidding
from liarsdice.ui.core.markup import changed_parts
from tests.saved import (
    at_verdict,
    match_at,
    palifico,
)
from tests.support.phone import Phone
from tests.ui.playing import (
    COVER,
    ROLL,
    TO_MENU,
    at_table,
    bids,
    is_covered,
    own_dice,
    phone_with,
    play_to_result,
    tap_through,
    totals,
)

FACES = ["Ones", "Twos", "Threes", "Fours", "Fives", "Sixes"]
PICKER_TAPS = ["One more", "One fewer", "Plain", *FACES]
WORKED_HANDS = [(1, 1, 4, 2, 3), (4, 5, 5, 6, 6)]


def test_one_tap_on_the_defaults_starts_pub_against_two_gentle_bots():
    phone = Phone()
    phone.tap(ROLL)
    assert (phone.saved.game.rules, phone.saved.seats) == (PRESETS["pub"], (None, "easy", "classic"))
    assert at_table(phone)


@pytest.mark.parametrize("rules", PRESETS)
@pytest.mark.parametrize("table", ["humans=1&bots=2", "humans=3&bots=1"])
def test_a_whole_game_ends_on_the_result(rules, table):
    phone = Phone(f"?rules={rules}&{table}")
    phone.tap(ROLL)
    play_to_result(phone)
    assert phone.saved.game.over
    phone.tap("Play again")
    assert (phone.saved.game.rounds, phone.saved.game.rules) == ((), PRESETS[rules])


@settings(max_examples=40)
@given(
    st.sampled_from(list(PRESETS)), st.integers(0, 99), st.lists(st.sampled_from(PICKER_TAPS), max_size=25)
)
def test_the_picker_holds_a_legal_bid_after_any_taps(rules, which, taps):
    openings = match_at(rules, opener=1, dice=(2, 2)).game.legal_moves()
    match = match_at(rules, [openings[which % len(openings)]], opener=1, dice=(2, 2))
    phone = phone_with(match)
    for name in filter(phone.control, taps):
        phone.touch(name)
    can_raise = any(isinstance(move, Bid) for move in match.game.legal_moves())
    assert phone.offers("Bid") == can_raise
    if can_raise:
        offered = phone.control("Bid").name
        phone.tap("Bid")
        _, bid = bids(phone)
        assert offered.startswith(f"Bid {bid.count} ")
        assert FACES[bid.face - 1][:3].lower() in offered


def test_an_ordinary_raise_is_two_taps():
    phone = phone_with(match_at("wild", [Bid(3, 4)], opener=1))
    assert not phone.offers("Ones")
    phone.tap("Twos")
    phone.tap("Bid")
    assert bids(phone)[-1] == Bid(4, 2)


def test_three_quick_taps_on_plus_add_three():
    phone = phone_with(match_at("pub"))
    for _ in range(3):
        phone.touch("One more")
    assert phone.control("Bid").name == "Bid 4 fours"


def test_with_no_raise_left_only_liar_is_offered():
    phone = phone_with(match_at("wild", [Bid(10, 6)], opener=1))
    assert phone.offers("Liar")
    assert not any(map(phone.offers, ["Bid", *PICKER_TAPS]))
    assert "No higher bid is left." in phone.text


@pytest.mark.parametrize(
    ("rules", "face", "label", "wilds"),
    [
        ("wild", "Fours", "You hold 3 fours, wilds included", 1),
        ("wild", "Twos", "You hold 1 two, wilds included", 1),
        ("dudo", "Ones", "You hold 1 one", 0),
        ("pub", "Fours", "You hold 2 fours", 0),
        ("pub", "Twos", "You hold no twos", 0),
    ],
)
def test_the_label_and_the_wilds_follow_the_picked_face(rules, face, label, wilds):
    phone = tap_through(phone_with(match_at(rules, [Bid(2, 5)], opener=1)), face)
    assert label in [line.text for line in phone.page.find("p")]
    assert len(phone.page.find("img", "1, wild")) == wilds


def test_the_plain_switch_keeps_its_setting_across_a_look_at_ones():
    phone = phone_with(match_at("bar", [Bid(4, 4)], opener=1))
    phone.tap("Ones")
    assert phone.control("Bid").name == "Bid 4 ones"
    phone.tap("Threes")
    assert phone.control("Bid").name == "Bid 5 threes"
    phone.tap("Plain")
    assert phone.control("Bid").name == "Bid 4 plain threes"


def test_palifico_shows_a_banner_locks_the_face_and_hides_calza():
    phone = phone_with(palifico())
    assert "Palifico" in phone.text
    assert list(filter(phone.offers, [*FACES, "Calza"])) == ["Threes"]


@pytest.mark.parametrize(
    ("rules", "seats", "label"), [("dudo", 3, "Calza"), ("dudo", 2, ""), ("saloon", 2, "Spot on")]
)
def test_the_exact_call_shows_only_when_legal(rules, seats, label):
    phone = phone_with(match_at(rules, [Bid(2, 4)], seats=seats, opener=seats - 1))
    assert list(filter(phone.control, ["Calza", "Spot on"])) == ([label] if label else [])


def test_the_cover_comes_before_each_look_and_a_double_tap_cannot_lift_it():
    phone = phone_with(match_at(people=2))
    assert is_covered(phone)
    tap_through(phone, "I'm Ann", "Bid")
    phone.clock.advance(899)  # a third quick tap must not lift it either
    phone.touch("I'm Mara")
    assert is_covered(phone)
    tap_through(phone, "I'm Mara", "Liar", "Skip the count", "Next round")
    assert is_covered(phone)


def test_no_dice_show_while_a_computer_thinks_between_two_people():
    phone = phone_with(match_at(seats=3, people=2, opener=1))
    phone.tap(COVER)
    phone.tap("Bid")
    assert (own_dice(phone), phone.control(COVER)) == ([], None)
    assert phone.page.find("img", "Finch is thinking")


def test_each_bid_call_and_verdict_is_announced_once():
    phone = phone_with(match_at("pub", hands=WORKED_HANDS, people=2))
    for name in [COVER, "Bid", COVER, "Liar", "Skip the count"]:
        phone.tap(name)
    assert phone.display.said == [
        "There is no bid yet. Pass the phone to Ann",
        "Ann bids 1 one. Pass the phone to Mara",
        "Mara calls Liar. The bid is 1 one.",
        "The total is 2. Mara was wrong to call. Mara loses a die and takes a sip.",
    ]


def test_the_showdown_counts_cup_by_cup_and_keeps_the_verdict_for_last():
    phone = phone_with(match_at("wild", [Bid(3, 4)], hands=WORKED_HANDS, opener=1))
    phone.tap("Liar")
    totals = []
    while phone.control("Skip the count"):
        assert "lose" not in phone.text
        assert "10 dice" in phone.text
        totals += re.findall(r"(\d+) (?:of|for a bid of) 3", phone.text)
        phone.clock.tick()
    assert list(dict.fromkeys(totals)) == ["0", "3", "4"]
    assert "4 fours: one to spare. That includes 2 wilds." in phone.text
    assert "You were wrong to call. You lose a die." in phone.text
    assert len(phone.page.find("img", "1, wild")) == 2


FOUR_FIVES = [(5, 5, 2, 2, 3), (5, 2, 3, 3, 6), (5, 4, 4, 6, 6)]


@pytest.mark.parametrize(
    ("rules", "changes", "moves", "said"),
    [
        ("pub", {}, [Bid(5, 5), Liar()], "You were bluffing. You lose a die and take a sip."),
        ("saloon", {}, [Bid(4, 5), Exact()], "Mara was exactly right! Everyone else loses a die."),
        ("saloon", {"forfeit": "sip"}, [Bid(4, 5), Exact()], "Everyone who lost takes a sip."),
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
        "Five alike with a wild counts as 6."
        in phone_with(at_verdict(match_at("bar", [Bid(6, 4), Liar()], hands=hands))).text
    )
    stair = match_at("snyd", [Bid(4, 6), Liar()], hands=[(1, 2, 3), (2, 2, 3)])
    assert "A stair, 1 to 3 in a row, counts as 4 of any face." in phone_with(at_verdict(stair)).text


def test_a_computer_takes_a_readable_moment():
    phone = phone_with(match_at(opener=1))
    phone.clock.advance(1000)
    assert bids(phone) == []
    phone.clock.advance(900)
    assert len(bids(phone)) == 1


def test_restarting_while_a_computer_thinks_leaves_no_stale_move():
    for _ in range(12):  # the new game's opener is drawn at random
        phone = phone_with(match_at(opener=1))
        phone.clock.advance(500)
        phone.tap("Game menu")
        phone.tap("Start again")
        phone.clock.advance(1000)
        assert bids(phone) == []
        assert not any("bids" in said for said in phone.display.said)


def test_a_replaced_game_can_be_had_back():
    phone = phone_with(match_at(moves=[Bid(2, 2), Bid(3, 3)]))
    for name in ["Game menu", "Main menu", ROLL, "Undo"]:
        phone.tap(name)
    assert bids(phone) == [Bid(2, 2), Bid(3, 3)]


def test_a_person_who_is_out_can_skip_to_the_result():
    phone = phone_with(at_verdict(match_at("pub", [Bid(9, 2), Liar()], dice=(1, 5, 5))))
    assert phone.offers("Start again")
    phone.tap("Skip to the result")
    phone.wait_for("Play again")
    assert "You Out in round 1 1 sip" in phone.text
    assert phone.device.sounds == ["lose"]


def test_back_closes_a_dialog_then_leaves_for_the_home_screen_with_the_game_kept():
    phone = phone_with(match_at())
    phone.tap("How to play")
    assert (phone.display.depth, phone.device.awake) == (2, True)
    phone.app.back(1)
    assert at_table(phone)
    phone.app.back(0)
    assert phone.control(ROLL)
    assert (phone.device.awake, phone.display.flags) == (False, {"playing"})
    phone.tap("Continue your game")
    assert at_table(phone)


def test_shortcuts_can_be_turned_off():
    assert phone_with(match_at()).app.press("4")
    assert not phone_with(match_at(), shortcuts=False).app.press("4")


def test_a_crash_offers_to_carry_on_from_the_last_save(monkeypatch):
    phone = phone_with(match_at(moves=[Bid(2, 2), Bid(3, 3)]))
    with monkeypatch.context() as broken:
        broken.setattr(Bidding, "refusal", lambda *_: 1 / 0)
        phone.tap("Bid")
    assert [type(error) for error in phone.display.errors] == [ZeroDivisionError]
    phone.tap("Carry on")
    assert bids(phone) == [Bid(2, 2), Bid(3, 3)]
    assert phone.control("Bid").name == "Bid 3 fours"
    phone.display.errors.clear()
    play_to_result(phone)


@pytest.mark.parametrize(
    "way_back",
    [["Continue your game"], [ROLL, "Undo"], [ROLL, *TO_MENU, "More", "Earlier games", "Wild Ones"], []],
)
def test_a_shared_game_that_was_left_comes_back_covered(way_back):
    phone = phone_with(match := match_at(moves=[Bid(1, 2)], people=2))
    for name in [COVER, "Game menu", "Main menu", *way_back]:
        phone.tap(name)
    for tab in [phone] * bool(way_back) + [phone.reloaded()]:
        assert (tab.saved.id, is_covered(tab)) == (match.id, True)


def test_a_game_counts_as_soon_as_the_player_is_out_of_it():
    lost = phone_with(match_at("pub", [Bid(9, 2), Liar()], dice=(1, 5, 5)))
    safe = phone_with(match_at("snyd", [Bid(9, 2), Liar()], dice=(1, 4, 4), opener=1))
    for phone in (lost, safe):
        phone.wait_for("Start again")
    assert totals(lost).games == {("classic", "pub"): (0, 1)}
    assert totals(safe).games == {("classic", "snyd"): (1, 1)}


def test_an_embedded_game_starts_silent_and_still_until_a_switch_is_turned_on():
    phone = Phone(embedded=True)
    phone.tap(ROLL)
    assert (phone.device.sounds, phone.device.vibrations) == ([], 0)
    phone.tap("Game menu")
    phone.tap("Sound", "1")
    assert (phone.device.sounds, phone.device.vibrations) == (["slam"], 0)


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_count_that_the_player_set_stays_while_it_is_legal(by_keys):
    phone = phone_with(match_at("dudo", [Bid(3, 4)], opener=1))
    keys = {"One more": "ArrowUp", "One fewer": "ArrowDown"} | {
        name: str(n) for n, name in enumerate(FACES, 1)
    }
    for name, offered in [
        ("Twos", "4 twos"),
        ("Sixes", "3 sixes"),  # the picker raised that count, not the player
        ("One more", "4 sixes"),
        ("One more", "5 sixes"),
        ("Threes", "5 threes"),
        ("Ones", "5 ones"),
        ("One fewer", "4 ones"),
        ("One fewer", "3 ones"),
        ("Twos", "4 twos"),
        ("Fives", "3 fives"),
    ]:
        phone.app.press(keys[name]) if by_keys else phone.tap(name)
        assert phone.control("Bid").name == f"Bid {offered}"


def test_a_count_outlasts_a_reload_and_the_plain_switch():
    phone = tap_through(phone_with(match_at("bar")), "One more", "One more").reloaded()
    assert tap_through(phone, "Twos", "Plain").control("Bid").name == "Bid 5 plain twos"


@pytest.mark.parametrize("rules", PRESETS)
def test_the_showdown_is_drawn_as_if_nobody_had_lost(rules):
    """Mara's last die or life is at stake. Whether she keeps it shows only in the dice themselves."""

    def counting(hand):
        hands = [(2, 2, 3), hand, (3, 3, 5)]
        match = match_at(rules, [Bid(4, 2), Liar()], hands=hands, lives=1, opener=1, hand_bonus="none")
        phone = phone_with(match)
        at_the_call = re.sub(r'<span class="die.*?</span>', "", phone.display.markup), phone.display.said[:]
        return at_the_call, match.game.rounds[0].losers

    (held, caller), (fell, bidder) = counting((2, 2)), counting((5, 6))
    assert (caller, bidder) == ((2,), (1,))
    assert held == fell


@pytest.mark.parametrize(
    ("match", "reason"),
    [
        (match_at("bar", seats=3), "With 3 playing, open at 4, or 3 without wilds."),
        (match_at("pub", opening_minimum=True), "With 2 playing, open at 2 or more."),
        (match_at("bar"), "A cup with five different faces is rolled again."),
        (match_at("bar", hands=[(4,) * 5, (2, 2, 3, 3, 5)]), "Five alike with no wild counts as 7."),
        (match_at("bar", [Bid(3, 4, True)], opener=1), "A plain bid: ones do not count."),
        (match_at("bar", [Bid(3, 4, True), Liar()]), "A plain bid: ones do not count."),
        (at_verdict(match_at("pub", [Bid(5, 4), Liar()], penalty="miss")), "Off by 2 costs 2 dice."),
        (at_verdict(match_at("pub", [Bid(3, 4), Liar()], penalty="miss")), "An exact bid still costs a die."),
        (at_verdict(match_at("pub", [Bid(4, 4), Liar()])), "Only 3 fours: one short."),
        (at_verdict(match_at("saloon", [Bid(1, 4), Exact()])), "3 fours: 2 too many."),
    ],
)
def test_a_special_count_gives_its_reason(match, reason):
    assert reason in phone_with(match).text


def test_bids_that_have_left_their_seats_stay_in_view():
    phone = phone_with(match_at("pub", [Bid(1, 2), Bid(1, 3), Bid(1, 4), Bid(1, 5)]))
    [trail] = phone.page.find("ol", "Earlier bids")
    assert [bid.name for bid in trail.find("li")] == ["You bid 1 two.", "Mara bid 1 three."]


def test_palifico_is_explained_at_the_showdown():
    assert "Palifico: ones are not wild." in tap_through(phone_with(palifico()), "Liar").text


@pytest.mark.parametrize(
    ("rules", "held", "opener", "said"),
    [
        ("pub", (5, 5, 5, 2, 3), 0, "Your bid was false."),
        ("pub", (5, 5, 5, 2, 3), 1, "Mara’s bid was false."),
        ("pub", (5, 5, 1, 2, 3), 0, "You were bluffing."),
        ("pub", (5, 5, 1, 2, 3), 1, "Mara was bluffing."),
        ("wild", (5, 5, 1, 2, 3), 0, "Your bid was false."),
    ],
)
def test_a_false_bid_is_a_bluff_only_if_it_was_unlikely_on_the_bidders_dice(rules, held, opener, said):
    hands = [held, (2, 2, 3, 4, 6)]
    match = match_at(rules, [Bid(4, 5), Liar()], hands=hands[::-1] if opener else hands, opener=opener)
    assert said in phone_with(at_verdict(match)).text


def test_the_result_keeps_the_last_verdict_and_its_forfeit():
    match = match_at("pub", [Bid(2, 6), Liar()], dice=(1, 1), forfeit="custom", forfeit_text="Sing")
    phone = tap_through(phone_with(at_verdict(match)), "See who won")
    assert "Mara wins!" in phone.text
    assert "You were bluffing. You lose a die. You are out. Your forfeit: Sing" in phone.text


@pytest.mark.parametrize("people", [1, 2])
def test_friends_see_their_points_over_the_rematches(people):
    phone, points = phone_with(match_at("pub", dice=(1, 1), people=people)), [0, 0]
    for _ in range(3):
        play_to_result(phone)
        points[phone.saved.game.winners[0]] += 1
        rows = " ".join(row.text for row in phone.page.find("ol", "Standings"))
        shown = sorted(map(int, re.findall(r"(\d) points?", rows)))
        assert shown == (sorted(points) if people > 1 else [])
        phone = tap_through(phone, "Play again").reloaded()


def test_a_tap_in_the_picker_sends_only_what_it_changed():
    phone = tap_through(phone_with(match_at("wild", [Bid(3, 4)], seats=6, opener=5)), "One more")
    before = phone.display.markup
    phone.tap("One more")
    parts = changed_parts(before, phone.display.markup)
    assert [re.search(' id="(.*?)"', part)[1] for part in parts] == ["count", "bid"]
    assert changed_parts(before, tap_through(phone, "Liar").display.markup) is None
