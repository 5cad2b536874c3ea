import sys
from dataclasses import replace
from math import prod

import pytest
from hypothesis import given, settings

from liarsdice import PRESETS, Bid, Exact, Game, Liar, bots
from liarsdice.bots.odds import Odds
from liarsdice.bots.shark import risks
from liarsdice.bots.shark.beliefs import Beliefs
from liarsdice.bots.shark.bid_space import BidHistory, BidSpace, bid_of, claim_of
from liarsdice.bots.shark.features import choices_shown
from liarsdice.bots.shark.opponent_model import OpponentModel
from liarsdice.bots.shark.styles import NOISE, style_of
from liarsdice.engine.totals import possible_hands
from tests.strategies import games_in_play, views
from tests.tables import dealt, next_round, rules, view_to_act

FEW = settings(max_examples=25)


def policy(view):
    return bots.create("shark").policy(view)


def forget():
    """Empties every cache in the engine and the bots."""
    for name, module in list(sys.modules.items()):
        if name.startswith(("liarsdice.bots", "liarsdice.engine")):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()


def after_rounds(hands, *moves):
    """A game in which seat 1 always opens and nobody loses a die, after the same round three times."""
    game = Game(rules("pub", penalty="life", lives=6, next_opener="winner"), ["Ann", "Bo"], opener=1)
    for _ in range(3):
        next_round(game, hands, *moves)
    return game


@given(views())
def test_its_policy_is_legal_and_normalised_and_never_calls_what_it_can_see(view):
    mix = policy(view)
    assert mix.keys() <= set(view.legal_moves())
    assert min(mix.values()) > 0
    assert sum(mix.values()) == pytest.approx(1)
    if view.bids and view.bidding.raises() and Odds(view).proves(view.bids[-1][1]):
        assert Liar() not in mix


@FEW
@given(views(), views())
def test_its_policy_does_not_depend_on_what_it_was_asked_before(view, other):
    forget()
    fresh = policy(view)
    shark = bots.create("shark", seed=1)
    forget()
    for earlier in (
        other,
        replace(view, rounds=view.rounds[:-1]),
        replace(view, rounds=view.rounds[1:]),
        view,
    ):
        shark.choose(earlier)
    assert list(shark.policy(view).items()) == list(fresh.items())


@FEW
@given(views())
def test_every_call_has_a_risk_and_every_risk_is_a_chance(view):
    found = risks(view)
    assert all(0 <= risk <= 1 for risk in found.values())
    assert {move for move in view.legal_moves() if not isinstance(move, Bid)} <= found.keys()


def test_risks_refuses_the_wrong_turn():
    with pytest.raises(ValueError, match="not its turn"):
        risks(dealt("pub", "12 34").view(1))


def test_sure_things_are_priced_as_sure():
    assert risks(view_to_act("pub", "44 12", Bid(2, 4)))[Liar()] == pytest.approx(1)
    assert risks(view_to_act("pub", "23 11", Bid(3, 4)))[Liar()] == 0


@pytest.mark.parametrize("hands", ["6 2", "66 2 3"])
def test_it_raises_rather_than_call_its_own_dice_even_when_all_is_lost(hands):
    assert Liar() not in policy(view_to_act("pub", hands, Bid(len(hands.split()[0]), 6)))


@FEW
@given(views())
def test_the_ladder_agrees_with_the_engine(view):
    space, standing = BidSpace(view.rules, view.dice_left, view.palifico), view.bidding.standing
    lowest = space.raises(standing and claim_of(standing))
    bids = {bid_of((kind, count)) for kind, low in lowest for count in range(low, space.highest[kind] + 1)}
    assert bids == set(view.bidding.raises())


@FEW
@given(views())
def test_before_any_bid_its_totals_are_the_exact_odds(view):
    view = replace(view, bids=())
    beliefs, odds = Beliefs(view), Odds(view)
    for bid in view.bidding.raises()[::3]:
        assert beliefs.chance(claim_of(bid)) == pytest.approx(odds.at_least(bid))


@FEW
@given(games_in_play())
def test_the_model_that_predicts_a_move_is_the_model_that_is_fitted_to_it(game):
    """`OpponentModel` works on all hands at once and `choices_shown` on one. They must agree."""
    for finished in game.rounds[-2:]:
        (seat, bid), earlier = finished.bids[-1], finished.bids[:-1]
        if not earlier:
            continue
        style = style_of(game.view(0), seat)
        shown = list(choices_shown(game.rules, finished, seat, 1))
        expected = 1.0
        for question, options, taken in shown:
            option_weights = [prod(style.weights[feature] for feature in features) for features in options]
            noise = style.face_noise if question == "face" else NOISE
            expected *= (1 - noise) * option_weights[taken] / sum(option_weights) + noise / len(options)
        space = BidSpace(game.rules, finished.dice, finished.palifico)
        history = BidHistory.empty(len(finished.hands))
        for bidder, made in earlier:
            history = history.after(bidder, claim_of(made))
        opponent = OpponentModel(space, seat, style)
        hands = [hand for hand, _ in possible_hands(game.rules, len(finished.hands[seat]))]
        chances = opponent.chances_of(history, claim_of(bid))
        assert chances[hands.index(tuple(sorted(finished.hands[seat])))] == pytest.approx(expected)


@FEW
@given(views())
def test_an_opponents_answers_add_up_to_one(view):
    beliefs = Beliefs(view)
    for claim in beliefs.space.raises(beliefs.history.standing)[:2]:
        opponent, history = beliefs.opponents[0], beliefs.history.after(view.seat, claim)
        call_chances = opponent.call_chances(history)
        calls = sum(p * q for call in call_chances[1:] for p, q in zip(opponent.belief, call, strict=False))
        assert calls + sum(
            reply.chance for reply in opponent.replies(history, call_chances, 1e-12)
        ) == pytest.approx(1)


def test_it_takes_a_bid_as_a_sign_of_the_face():
    view = view_to_act("pub", "12356 11111", Bid(2, 4))
    assert risks(view)[Liar()] > Odds(view).at_least(Bid(2, 4)) + 0.2


def test_it_believes_a_player_who_has_told_the_truth_and_calls_one_who_has_not():
    honest = after_rounds("12346 55512", Bid(2, 5), Liar())
    liar = after_rounds("12346 11234", Bid(2, 5), Bid(2, 6), Liar())
    trust, distrust = (
        risks(next_round(game, "12356 11111", Bid(2, 4)).view(0))[Liar()] for game in (honest, liar)
    )
    assert trust > 0.5 > distrust
    assert trust - distrust > 0.3


@pytest.mark.parametrize("preset", ["pub", "wild"])
def test_it_mixes_its_openings_and_sometimes_names_a_face_that_it_lacks(preset):
    mix = policy(view_to_act(preset, "22335 11111"))
    assert max(mix.values()) < 0.8
    assert sum(chance for bid, chance in mix.items() if bid.face in (4, 6)) > 0.05


@pytest.mark.parametrize(
    ("preset", "bids"), [("saloon", (Bid(1, 5), Bid(2, 6))), ("dudo", (Bid(2, 5), Bid(3, 6)))]
)
def test_it_calls_exact_when_the_count_is_likely_to_be_just_right(preset, bids):
    view = view_to_act(preset, "66 2 3", *bids)
    assert policy(replace(view, starting_dice=(5, 5, 5))).get(Exact(), 0) > 0.5


def test_it_takes_a_little_more_risk_for_a_spot_on_that_costs_every_opponent_a_die():
    view = view_to_act("saloon", "663 234 234", Bid(3, 3))
    estimates = risks(view)
    assert estimates[Exact()] > min(estimates.values())
    assert policy(view).get(Exact(), 0) > 0.5


def test_it_risks_a_calza_only_when_it_has_a_die_to_win_back():
    full = view_to_act("dudo", "66 2 3 4 5", Bid(4, 6))
    assert Exact() not in policy(full)
    assert policy(replace(full, starting_dice=(5,) * 5)).get(Exact(), 0) > 0.5


def test_it_makes_plain_bids():
    assert any(bid.plain for bid in policy(view_to_act(PRESETS["bar"], "44423 11223")))
