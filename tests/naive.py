"""The rules stated a second time, slowly and literally, with none of the engine's code."""

from functools import cache
from itertools import product

from liarsdice import Bid, Exact, Liar


def rolls(rules, size):
    """Every roll of a cup that is allowed to stand, each as likely as the next."""
    every = product(range(1, 7), repeat=size)
    return [hand for hand in every if not (rules.reroll and size == 5 and len(set(hand)) == 5)]


def worth(rules, hand, bid, palifico):
    wild = rules.ones != "ordinary" and bid.face != 1 and not bid.plain and not palifico
    counting = [die for die in hand if die == bid.face or (wild and die == 1)]
    if rules.hand_bonus == "five_alike" and len(hand) == 5 and len(counting) == 5:
        return 7 if set(hand) == {bid.face} else 6
    if rules.hand_bonus == "stair" and wild and hand and set(hand) == set(range(1, len(hand) + 1)):
        return len(hand) + 1
    return len(counting)


@cache
def _distinct_hands(size, reroll):
    hands = {tuple(sorted(hand)) for hand in product(range(1, 7), repeat=size)}
    return [hand for hand in hands if not (reroll and size == len(set(hand)) == 5)]


@cache
def _best_worth(rules, size, face, plain, palifico):
    bid = Bid(1, face, plain)
    return max(worth(rules, hand, bid, palifico) for hand in _distinct_hands(size, rules.reroll))


def _can_be_named(rules, bid, palifico):
    if rules.ones == "wild_or_plain":
        return bid.plain or (bid.face != 1 and not palifico)
    return not bid.plain and (bid.face != 1 or rules.ones != "wild" or palifico)


def _can_open(view, bid, highest):
    rules = view.rules
    if rules.ones == "ladder" and bid.face == 1 and not view.palifico:
        return False
    if not rules.opening_minimum:
        return True
    live = sum(1 for size in view.dice_left if size)
    plain = rules.ones == "ordinary" or bid.plain or view.palifico
    return bid.count >= (live if plain else live + 1) or bid.count == highest


def _is_raise(view, old, new):
    if view.palifico:
        return new.face == old.face and new.count > old.count
    if view.rules.ones == "ladder" and old.face != 1 and new.face == 1:
        return new.count >= old.count / 2
    if view.rules.ones == "ladder" and old.face == 1 and new.face != 1:
        return new.count >= 2 * old.count + 1
    if new.plain and not old.plain:
        return new.count >= old.count
    if old.plain and not new.plain:
        return new.count >= 2 * old.count
    ranks = [2, 3, 4, 5, 6, 1] if view.rules.ones == "wild_or_plain" else [1, 2, 3, 4, 5, 6]
    return new.count > old.count or (new.count == old.count and ranks.index(new.face) > ranks.index(old.face))


def legal_moves(view):
    rules, moves = view.rules, set()
    for face, plain in product(range(1, 7), (False, True)):
        highest = sum(_best_worth(rules, size, face, plain, view.palifico) for size in view.dice_left)
        for count in range(1, highest + 1):
            bid = Bid(count, face, plain)
            follows = _is_raise(view, view.bids[-1][1], bid) if view.bids else _can_open(view, bid, highest)
            if follows and _can_be_named(rules, bid, view.palifico):
                moves.add(bid)
    if view.bids:
        moves.add(Liar())
        live = sum(1 for size in view.dice_left if size)
        if rules.exact_call == "spot_on" or (rules.exact_call == "calza" and live > 2 and not view.palifico):
            moves.add(Exact())
    return moves


def settle(before, finished):
    """The total, the losers, and the dice and lives left, from the caller's view and the open cups."""
    rules, caller = before.rules, before.seat
    bidder, bid = before.bids[-1]
    total = sum(worth(rules, hand, bid, before.palifico) for hand in finished.hands)
    dice, lives = list(before.dice_left), list(before.lives)
    live = [seat for seat, size in enumerate(dice) if size]
    if finished.call == Liar():
        losers = [caller] if total >= bid.count else [bidder]
    elif total != bid.count:
        losers = [caller]
    elif rules.exact_call == "spot_on":
        losers = [seat for seat in live if seat != caller]
    else:
        losers = []
        if dice[caller] < before.starting_dice[caller]:
            dice[caller] += 1
    for seat in live:
        if rules.penalty == "others_shed":
            dice[seat] -= seat not in losers
        elif seat in losers and rules.penalty == "life":
            lives[seat] -= 1
            dice[seat] = dice[seat] if lives[seat] else 0
        elif seat in losers:
            dice[seat] -= min(dice[seat], max(1, abs(total - bid.count))) if rules.penalty == "miss" else 1
    return total, tuple(losers), tuple(dice), tuple(lives)


def next_start(view):
    """Who opens after the finished rounds in this view, and whether in palifico."""
    last, dice = view.rounds[-1], view.dice_left
    if view.rules.palifico and sum(1 for size in dice if size) >= 3:
        for seat, size in enumerate(dice):
            if size == 1 and all(len(finished.hands[seat]) > 1 for finished in view.rounds):
                return seat, True
    if last.call == Exact():
        due = last.caller
    elif view.rules.next_opener == "next_seat":
        due = last.bids[0][0] + 1
    else:
        (loser,) = last.losers
        (winner,) = {last.caller, last.bids[-1][0]} - {loser}
        due = loser if view.rules.next_opener == "loser" else winner
    return first_live(dice, due), False


def first_live(dice, seat):
    return next(other % len(dice) for other in range(seat, seat + len(dice)) if dice[other % len(dice)])


def is_over(view):
    """Whether a game that no seat has left is over."""
    empty = sum(1 for size in view.dice_left if not size)
    return empty >= (1 if view.rules.short else len(view.dice_left) - 1)


def finished_above(view, seat, other):
    """Whether one seat finished above another, in a game that no seat has left."""
    if view.rules.short:
        held = view.lives if view.rules.penalty == "life" else view.dice_left
        mine, theirs = held[seat], held[other]
    else:
        # The seat that still has dice lasted one round longer than the game did.
        mine, theirs = (
            sum(1 for finished in view.rounds if finished.hands[each]) + (view.dice_left[each] > 0)
            for each in (seat, other)
        )
    return mine < theirs if view.rules.penalty == "others_shed" else mine > theirs


def points(view):
    """What the game gives each seat towards the evening."""
    seats = range(len(view.names))
    return tuple(sum(finished_above(view, seat, other) for other in seats) for seat in seats)


def winners(view):
    seats = range(len(view.names))
    if view.rules.penalty == "others_shed" and not view.rules.short:
        return tuple(seat for seat in seats if not view.dice_left[seat])
    return tuple(seat for seat in seats if not any(finished_above(view, other, seat) for other in seats))
