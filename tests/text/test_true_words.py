"""What the game says of a round, a game or a rule is what the engine did."""

import random
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings

from liarsdice import PRESETS, Bid, Exact, Liar, text
from liarsdice.coach.grading import Judgement
from liarsdice.coach.moments import Moment, key_moments
from liarsdice.coach.positions import positions
from liarsdice.engine.game import game_at, state_of
from liarsdice.play import table_talk
from liarsdice.text import rulebook
from liarsdice.text.coaching import moment_story
from liarsdice.text.phrasebooks import phrasebook_of
from liarsdice.text.players import Players, unquoted
from liarsdice.text.reasons import miss_words, total_words
from liarsdice.text.topics import gist
from liarsdice.text.verdict import outcome, round_summary
from tests import talk
from tests.saved import at_verdict, match_at
from tests.strategies import house_rules, random_move, random_turns, tables
from tests.support.phone import Phone
from tests.tables import dealt, rules
from tests.ui.playing import phone_with


@pytest.fixture(autouse=True, scope="module")
def english_lists():
    text.set_language(Phone().language)


def public(game):
    return state_of(game).public_view()


def cast_of(game, you=None):
    return Players(game.names, (None,) * len(game.names), you)


def summary(game, index=-1):
    return unquoted(round_summary(public(game), index, game.rules, cast_of(game)))


def played_out(table):
    game = table.start()
    for _ in random_turns(game, table.seed):
        pass
    return game


def without(game, seat):
    return game_at(state_of(game).without(seat))


def changes_told(words, finished, names):
    """Each seat's change in dice and in lives, as a reader would take it from the words alone."""
    dice, lives = [0] * len(names), [0] * len(names)
    live = [seat for seat, hand in enumerate(finished.hands) if hand]
    for who, count, what in re.findall(r"(Everyone else|\w+) loses (a|\d) (die|dice|life)", words):
        others = [seat for seat in live if seat != finished.caller]
        for seat in others if who == "Everyone else" else [names.index(who)]:
            (lives if what == "life" else dice)[seat] -= 1 if count == "a" else int(count)
    for who in re.findall(r"Everyone but (\w+) sheds a die", words):
        for seat in live:
            dice[seat] -= names[seat] != who
    for who in re.findall(r"(\w+) wins back a die", words):
        dice[names.index(who)] += 1
    return tuple(dice), tuple(lives)


def named_as(fate, words, names):
    sentence = re.search(rf"[^.!]* (is|are) {fate}\.", words)
    return tuple(seat for seat, name in enumerate(names) if sentence and name in sentence[0])


@settings(max_examples=120)
@given(tables())
def test_a_verdict_tells_what_the_round_cost(table):
    game = played_out(table)
    for index, (finished, cost) in enumerate(zip(game.rounds, public(game).costs, strict=True)):
        words = summary(game, index)
        dice, lives = changes_told(words, finished, game.names)
        assert (dice, lives[: len(cost.lives)], any(lives)) == (cost.dice, cost.lives, any(cost.lives))
        emptied = named_as("safe", words, game.names), named_as("out", words, game.names)
        assert emptied == ((cost.emptied, ()) if game.rules.penalty == "others_shed" else ((), cost.emptied))
        assert ("sip" in words) == (game.rules.forfeit == "sip" and bool(finished.losers))
        assert ("was wrong" not in words) == finished.call_was_right
        assert ("already full" in words) == (not finished.losers and not any(cost.dice))
        assert f"The total is {finished.total}." in words


@settings(max_examples=60)
@given(tables(house_rules().filter(lambda each: each.penalty == "miss")))
def test_the_reason_for_a_miss_agrees_with_the_dice_lost(table):
    game = played_out(table)
    for finished, cost in zip(game.rounds, public(game).costs, strict=True):
        words = miss_words(game.rules, finished)
        for loser in finished.losers:
            if price := re.search(r"costs (a|one|\d+) di", words):
                assert -cost.dice[loser] == (int(price[1]) if price[1].isdigit() else 1)
            else:
                assert (words, cost.dice_left[loser]) == (f"Off by {finished.miss} empties the cup.", 0)


@settings(max_examples=40)
@given(tables())
def test_the_total_is_set_against_the_bid_rightly(table):
    for finished in played_out(table).rounds:
        gap = re.search(r": (one|\d+) (short|to spare|too many)", total_words(finished))
        size = 0 if not gap else 1 if gap[1] == "one" else int(gap[1])
        if finished.total:
            assert finished.total == finished.bid.count + (-size if gap and gap[2] == "short" else size)


@settings(max_examples=60)
@given(tables())
def test_table_talk_is_true_of_what_happened(table):
    for view in talk.views_of(table):
        public = view.public
        for seat, line in table_talk.remarks(view).items():
            occasion = talk.occasion_of(view, seat, line)
            if view.phase == "bidding":
                assert seat == public.bids[-1][0]
                assert occasion in (("opening",) if len(public.bids) == 1 else ("raising", "jumping"))
                continue
            finished, standing = public.rounds[-1], public.standing(seat)
            if view.phase == "counting":
                assert finished.call == Liar()
                assert seat == {"calling": finished.caller, "called": finished.bidder}[occasion]
                continue
            lost = seat in finished.losers
            assert {
                "winning": not lost and (seat == finished.caller or finished.caller in finished.losers),
                "losing": lost and standing.fate == "playing",
                "last_die": lost and finished.dice[seat] > public.dice_left[seat] == 1,
                "out": standing.fate in ("out", "holding"),
                "victory": public.over and standing.won,
            }[occasion]


@settings(max_examples=100)
@given(tables())
def test_the_result_is_true_for_every_seat_whoever_leaves(table):
    game, rng = table.start(), random.Random(table.seed)
    while not game.over:
        if game.turn is None:
            game.roll([rng.choices((1, 2, 3), k=size) for size in game.dice_left])
        elif rng.random() < 0.05:
            game = without(game, game.turn)
        else:
            game.play(random_move(game, rng))
    view = public(game)
    for you in range(len(game.names)):
        words = unquoted(outcome(view, cast_of(game, you)))
        if words.endswith(" share the win!"):
            named = {seat for seat, name in enumerate(game.names) if name in words}
            assert len(view.winners) > 1
            if you in view.winners:
                assert words.startswith("You ")
            else:
                assert named == set(view.winners) or words.startswith(f"{len(view.winners)} players")
            continue
        who, claim = words.split(" ", 1)
        standing = view.standing(you if who == "You" else game.names.index(who))
        fates = {"win": ("winner", "safe"), "got": ("safe",), "lef": ("left",)}.get(claim[:3], ("holding",))
        assert standing.fate in fates
        assert (who == "You" and standing.won) == (you in view.winners)


def test_a_miss_that_is_larger_than_the_cup():
    words = summary(dealt(rules("wild", penalty="miss"), "2 33456", Bid(5, 6), Liar()))
    assert "Off by 4 empties the cup. Ann loses a die. Ann is out." in words


def test_a_lone_one():
    assert "A lone 1 is a stair, and counts as 2" in summary(dealt("snyd", "1 35", Bid(2, 6), Liar()))


def test_a_bidder_says_nothing_after_your_right_calza():
    match = match_at("dudo", [Bid(2, 5), Exact()], hands=[(5, 2), (3, 4), (5, 6)], opener=2)
    words = phone_with(at_verdict(match)).text
    assert "You were exactly right!" in words
    assert "“" not in words


def test_a_walkover_with_dice_in_the_cup_is_not_getting_out():
    game = without(dealt("snyd", "2 335 446", Bid(6, 6), Liar(), opener=1), 1)
    assert [outcome(public(game), cast_of(game, you)) for you in (0, 2)] == ["You got out safe!", "You win!"]


@pytest.mark.parametrize(
    ("preset", "before", "bid", "jumps"),
    [
        ("dudo", Bid(2, 1), Bid(5, 3), False),
        ("dudo", Bid(2, 1), Bid(6, 3), True),
        ("bar", Bid(3, 4, plain=True), Bid(6, 2), False),
        ("pub", Bid(2, 3), Bid(3, 4), False),
        ("pub", Bid(2, 3), Bid(4, 2), True),
    ],
)
def test_a_raise_that_the_rules_force_is_not_talked_of_as_a_jump(preset, before, bid, jumps):
    view = talk.view_of(dealt(preset, "22334 44556"), "bidding")
    view = view._replace(public=replace(view.public, bids=((0, before), (1, bid))))
    said = {table_talk.remarks(view._replace(id=str(number))).get(1) for number in range(300)}
    assert said - {None} == set(phrasebook_of(view.seats[1].character)["jumping" if jumps else "raising"])


def judged_best(game, bid_odds):
    (position,) = positions(game, 0)
    return Judgement(position, None, bid_odds, 0.2, position.move, 0.2, {})


@pytest.mark.parametrize(("bid_odds", "blames_dice"), [(0.0, False), (0.3, False), (0.6, True)])
def test_the_dice_are_not_blamed_for_a_bluff_that_was_called(bid_odds, blames_dice):
    game = dealt("pub", "11423 45566", Bid(3, 4), Liar())
    story = moment_story(Moment(judged_best(game, bid_odds), "bad_luck"), cast_of(game, 0))
    assert ("the dice fell badly" in story, "it was called" in story) == (blames_dice, not blames_dice)


def test_a_bluff_that_met_a_wrong_exact_call_did_not_get_through():
    game = dealt("saloon", "11423 45566", Bid(4, 4), Exact())
    assert key_moments([judged_best(game, 0.04)], game.rounds) == []


@pytest.mark.parametrize("topic", ["five_alike", "reroll"])
def test_rules_for_five_dice_say_so_where_a_cup_holds_six(topic):
    five, six = (gist(topic, replace(PRESETS["bar"], dice=dice)).words for dice in (5, 6))
    assert ("exactly five" in five, "exactly five" in six) == (False, True)


def test_the_help_allows_for_an_opening_minimum_that_cannot_be_met():
    one_each = rules("wild", dice=1, opening_minimum=True)
    assert dealt(one_each, "3 4").legal_moves()[0].count == 2
    assert "the highest possible count will do" in " ".join(dict(rulebook.chapters(one_each))["Bidding"])
