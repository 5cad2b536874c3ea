"""The six presets, rule by rule."""

import pytest

from liarsdice import PRESETS, Bid, Exact, IllegalMove, Liar
from tests.tables import dealt, next_round

TEN_DICE = "11423 45566"
FIFTEEN_DICE = "11423 45566 22335"


def plain(count, face):
    return Bid(count, face, plain=True)


@pytest.mark.parametrize(
    ("preset", "bids", "legal", "illegal"),
    [
        ("pub", [], [Bid(1, 1), Bid(10, 6)], [Bid(0, 6), Bid(11, 1), plain(1, 2), Liar()]),
        ("pub", [Bid(2, 6)], [Bid(3, 4), Bid(3, 1), Liar()], [Exact()]),
        ("pub", [Bid(3, 4)], [Bid(3, 5), Bid(4, 2)], [Bid(3, 4), Bid(3, 3), Bid(2, 6)]),
        ("wild", [], [Bid(1, 2)], [Bid(1, 1), Bid(5, 1)]),
        ("dudo", [], [Bid(1, 2)], [Bid(1, 1), Bid(5, 1)]),
        ("dudo", [Bid(5, 3)], [Bid(3, 1)], [Bid(2, 1), Exact()]),
        ("dudo", [Bid(6, 6)], [Bid(3, 1)], [Bid(2, 1)]),
        ("dudo", [Bid(2, 2), Bid(3, 1)], [Bid(4, 1), Bid(7, 2)], [Bid(6, 6), Bid(3, 1)]),
        ("saloon", [], [Bid(1, 1)], [Exact()]),
        ("saloon", [Bid(1, 1)], [Exact(), Bid(1, 2)], [Bid(1, 1)]),
        ("bar", [], [plain(2, 2), plain(2, 1), Bid(3, 2)], [plain(1, 6), Bid(2, 6), Bid(3, 1)]),
        ("bar", [], [Bid(14, 6), plain(14, 1)], [Bid(15, 2), plain(15, 2)]),
        ("bar", [plain(3, 4)], [Bid(6, 2), plain(3, 5), plain(3, 1)], [Bid(5, 6), plain(3, 3)]),
        ("bar", [plain(3, 1)], [plain(4, 2)], [plain(3, 6)]),
        ("bar", [Bid(4, 5)], [plain(4, 2), plain(4, 5), Bid(4, 6)], [plain(3, 1), Bid(4, 4)]),
    ],
)
def test_what_may_follow(preset, bids, legal, illegal):
    for move in legal:
        assert move in dealt(preset, TEN_DICE, *bids).legal_moves()
        dealt(preset, TEN_DICE, *bids, move)
    for move in illegal:
        game = dealt(preset, TEN_DICE, *bids)
        assert move not in game.legal_moves()
        with pytest.raises(IllegalMove):
            game.play(move)


@pytest.mark.parametrize(("preset", "lowest"), [("pub", Bid(4, 1)), ("wild", Bid(4, 2))])
def test_the_lowest_raise_after_three_sixes(preset, lowest):
    assert dealt(preset, TEN_DICE, Bid(3, 6)).legal_moves()[0] == lowest


def test_liar_is_the_only_move_after_the_highest_bid():
    assert dealt("wild", TEN_DICE, Bid(10, 6)).legal_moves() == [Liar()]


@pytest.mark.parametrize(
    ("preset", "total", "loser", "dice_left"), [("pub", 2, 0, (4, 5)), ("wild", 4, 1, (5, 4))]
)
def test_the_loser_gives_up_a_die_and_opens(preset, total, loser, dice_left):
    game = dealt(preset, TEN_DICE, Bid(3, 4), Liar())
    assert (game.rounds[-1].total, game.rounds[-1].losers, game.dice_left) == (total, (loser,), dice_left)
    game.roll()
    assert game.turn == loser


def test_only_pub_has_sips_by_default():
    assert [name for name, rules in PRESETS.items() if rules.forfeit != "none"] == ["pub"]
    assert PRESETS["pub"].forfeit == "sip"


def test_turns_and_the_opening_skip_seats_that_are_out():
    game = dealt("pub", "22 2 2 22", Bid(1, 6), Liar(), opener=1)
    next_round(game, "22  2 22", Bid(1, 3), Bid(1, 4), Bid(1, 5), Bid(1, 6), Liar())
    assert [seat for seat, _ in game.rounds[-1].bids] == [2, 3, 0, 2]
    assert game.dice_left == (2, 0, 0, 2)
    assert next_round(game, "22   22").turn == 3


def test_dudo_does_not_count_ones_twice():
    assert dealt("dudo", "11346 12255", Bid(2, 2), Bid(4, 1), Liar()).rounds[-1].total == 3


def in_palifico():
    return dealt("dudo", "22 333 444", Bid(1, 6), Liar())


def test_palifico_opens_on_any_face_then_locks_it():
    game = next_round(in_palifico(), "1 133 144")
    assert (game.turn, game.view(0).palifico) == (0, True)
    assert {bid.face for bid in game.legal_moves()} == {1, 2, 3, 4, 5, 6}
    game.play(Bid(5, 3))
    assert game.legal_moves() == [Bid(6, 3), Bid(7, 3), Liar()]


def test_ones_are_not_wild_in_palifico():
    assert next_round(in_palifico(), "1 133 144", Bid(3, 3), Liar()).rounds[-1].total == 2


def test_no_second_palifico():
    game = next_round(in_palifico(), "2 333 444", Bid(1, 2), Liar())
    next_round(game, "2 33 444", Bid(1, 3), Bid(2, 3), Exact())
    assert game.dice_left == (2, 2, 3)
    next_round(game, "22 33 444", Bid(1, 6), Liar())
    assert game.dice_left == (1, 2, 3)
    assert not next_round(game, "2 33 444").view(0).palifico


def test_no_palifico_with_two_seats_or_for_starting_on_one_die():
    assert not next_round(dealt("dudo", "22 333", Bid(1, 6), Liar()), "2 333").view(0).palifico
    game = dealt("dudo", "2 333 444", Bid(1, 2), Liar())
    assert not game.rounds[0].palifico
    assert not next_round(game, "2 33 444").view(0).palifico


@pytest.mark.parametrize(("count", "losers", "dice_left"), [(4, (), (5, 5, 5)), (3, (1,), (5, 4, 5))])
def test_calza_never_passes_the_starting_dice_and_its_caller_opens(count, losers, dice_left):
    game = dealt("dudo", FIFTEEN_DICE, Bid(count, 4), Exact())
    assert (game.rounds[-1].losers, game.dice_left) == (losers, dice_left)
    game.roll()
    assert game.turn == 1


@pytest.mark.parametrize(("count", "losers", "dice_left"), [(4, (0, 2), (4, 5, 4)), (3, (1,), (5, 4, 5))])
def test_spot_on_costs_all_the_others_or_the_caller_who_opens(count, losers, dice_left):
    game = dealt("saloon", "51423 45566 22335", Bid(count, 5), Exact())
    assert (game.rounds[-1].losers, game.dice_left) == (losers, dice_left)
    game.roll()
    assert game.turn == 1


@pytest.mark.parametrize(
    ("hand", "bid", "total"),
    [
        ("11444", Bid(3, 4), 6),
        ("11444", plain(3, 4), 3),
        ("44444", Bid(3, 4), 7),
        ("44444", plain(3, 4), 7),
        ("11111", Bid(3, 4), 6),
        ("11111", plain(3, 1), 7),
        ("11111", plain(3, 4), 0),
    ],
)
def test_five_alike(hand, bid, total):
    assert dealt("bar", f"{hand} 22335", bid, Liar()).rounds[-1].total == total


def test_bar_keeps_its_dice_and_a_third_lost_round_is_the_end():
    game = dealt("bar", TEN_DICE, Bid(9, 2), Liar())
    assert (game.dice_left, game.lives) == ((5, 5), (2, 3))
    for _ in range(2):
        next_round(game, TEN_DICE, Bid(9, 2), Liar())
    assert (game.dice_left, game.lives, game.winners) == ((0, 5), (0, 3), (1,))


def test_bar_cannot_be_dealt_five_different_faces():
    with pytest.raises(ValueError, match="five different faces"):
        dealt("bar", "12346 22335")


@pytest.mark.parametrize(("hand", "total"), [("123", 4), ("312", 4), ("1", 2), ("1234", 5), ("124", 1)])
def test_the_stair(hand, total):
    assert dealt("snyd", f"{hand} 22", Bid(1, 6), Liar()).rounds[-1].total == total


def test_snyd_counts_go_up_to_the_dice_plus_the_live_seats():
    assert dealt("snyd", "2222 333 4").legal_moves()[-1] == Bid(11, 6)


def test_in_snyd_the_others_shed_and_the_last_seat_with_dice_has_lost():
    game = dealt("snyd", "22 33 4", Bid(1, 6), Liar())
    assert (game.dice_left, game.winners) == ((2, 1, 0), ())
    next_round(game, "22 3 ", Bid(1, 6), Liar())
    assert (game.dice_left, game.over, game.winners) == ((2, 0, 0), True, (1, 2))
