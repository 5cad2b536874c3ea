"""A best response that asks `bot.policy` at every history, through the engine and with no short cuts."""

from collections import Counter
from dataclasses import replace
from itertools import product

from liarsdice import Bid, Game, Liar


def hands(dice):
    rolls = Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=dice))
    return {hand: ways / 6**dice for hand, ways in rolls.items()}


def most_won_by_brute_force(bot, rules, dice, other_dice, opens):
    """The share of rounds that the best reply wins against `bot`, which sits in seat 0."""
    game = Game(rules, ["Bot", "Reply"], dice=(dice, other_dice), opener=0)
    game.roll()
    start, replies = game.view(0), hands(other_dice)

    def when_called(reach, bid, wins_if_true):
        worth = {hand: start.bidding.score(hand, bid).worth for hand in (*reach, *replies)}
        return [
            sum(
                mass
                for hand, mass in reach.items()
                if (worth[hand] + worth[own] >= bid.count) == wins_if_true
            )
            for own in replies
        ]

    def bots_turn(bids, reach):
        split = {}
        for hand, mass in reach.items():
            for move, chance in bot.policy(replace(start, hand=hand, bids=bids)).items():
                split.setdefault(move, {})[hand] = mass * chance
        outcomes = [
            when_called(part, bids[-1][1], True) if move == Liar() else replys_turn((*bids, (0, move)), part)
            for move, part in split.items()
        ]
        return list(map(sum, zip(*outcomes, strict=True)))

    def replys_turn(bids, reach):
        outcomes = [
            bots_turn((*bids, (1, move)), reach)
            if isinstance(move, Bid)
            else when_called(reach, bids[-1][1], False)
            for move in replace(start, bids=bids).legal_moves()
        ]
        return list(map(max, zip(*outcomes, strict=True)))

    won = (bots_turn if opens else replys_turn)((), hands(dice))
    return sum(share * chance for share, chance in zip(won, replies.values(), strict=True))
