"""The longest games that the rules allow, played at one table or as an online game's messages."""

from functools import cache

from liarsdice import Bid, Exact, Game, Liar
from liarsdice.engine.game import state_of
from liarsdice.engine.rules import MAX_SEATS
from liarsdice.online.protocol import wire
from liarsdice.online.protocol.dice import chain
from liarsdice.online.protocol.log_point import game_purpose
from liarsdice.online.protocol.messages import Commitment, Member, Play, Show, Start
from liarsdice.online.protocol.referee import Referee
from liarsdice.ports import Message

NAMES = [f"{seat}{'🎲' * 19}" for seat in range(MAX_SEATS)]


@cache
def longest_bidding(opening):
    """The longest run of legal bids in a round."""
    kinds = [(face, plain) for face in opening.faces() for plain in opening.kinds(face)]

    @cache
    def after(bid):
        # Of the bids on one face, the lowest leaves the most room.
        bidding = opening.after(bid)
        lowest = [Bid(counts[0], *kind) for kind in kinds if (counts := bidding.counts(*kind))]
        return max(((each, *after(each)) for each in lowest), key=len, default=())

    for bid in reversed(opening.raises()):  # from the top down, to keep the recursion shallow
        after(bid)
    return after(None)


def longest_game(rules):
    """Eight seats bid as long as they can in every round. Under lives, they keep their dice longest too."""
    game = Game(rules, NAMES, seed=1, opener=0)
    while not game.over:
        game.roll()
        bids = longest_bidding(state_of(game).bidding)
        # The last bid is false, so its bidder loses. Stop a little short, for that to be the best-off seat.
        live, held = state_of(game).bidding.live, game.lives or game.dice_left
        first = live.index(game.turn)
        lengths = range(len(bids), max(0, len(bids) - len(live)), -1)
        length = max(lengths, key=lambda length: held[live[(first + length - 1) % len(live)]])
        for move in (*bids[:length], Liar()):
            game.play(move)
    return game


def online_game(rules, keys, choose):
    """Referees a game in which `choose(state, hands)` makes each move. Nothing is signed."""
    chains = [chain(each, game_purpose(1, "")) for each in keys]

    def entry(seat, body):
        return wire.read(Message(keys[seat].public, wire.write(body), "1:"))

    players = tuple(Member(f"{seat:x}", each.public, NAMES[seat]) for seat, each in enumerate(keys))
    commitments = tuple(Commitment(each.public, chains[seat][0], "") for seat, each in enumerate(keys))
    start = Start(1, rules, commitments, players)
    game = Referee(entry(0, start), start)
    while not game.ended:
        spot = game.tip
        links = {seat: chains[seat][spot.shown + 1] for seat in spot.live}
        for seat in spot.due:
            if spot.stage == "move":
                hands = (spot.hand(*each) for each in links.items())
                game.add(entry(seat, Play(spot.head, choose(spot.state, hands))), spot)
            else:
                game.add(entry(seat, Show(spot.head, links[seat])), spot)
        game.judge()
    return game


def lowest_raise(state, hands):
    return state.bidding.legal_moves()[0]


def right_calza(state, hands):
    """Bids the true total of some face, and calls it."""
    if state.bids:
        return Exact()
    bidding, hands = state.bidding, list(hands)
    bids = (Bid(sum(bidding.score(hand, Bid(1, face)).worth for hand in hands), face) for face in range(2, 7))
    return next(bid for bid in bids if bid.count)
