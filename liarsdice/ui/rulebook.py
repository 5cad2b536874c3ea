"""The rules in force, in words. It reads the same `Rules` as the engine, so the two cannot disagree."""

from collections.abc import Iterator, Sequence

from liarsdice.engine.game import Game
from liarsdice.engine.moves import Bid, Liar
from liarsdice.engine.rules import Rules
from liarsdice.ui.words import players
from liarsdice.ui.words import rules as words

# Between them these show a match, a wild and a miss at most sizes, and never five different faces.
EXAMPLE_HANDS = ((4, 1, 4, 2, 6, 3), (5, 5, 3, 4, 6, 2))
EXAMPLE_BID = Bid(4, 4)


def chapters(rules: Rules, starting_dice: Sequence[int] = ()) -> list[tuple[str, list[str]]]:
    return [
        (words.AIM, [*_aim(rules, starting_dice)]),
        (words.BIDDING, [*_bidding(rules)]),
        (words.CALLING, [*_calling(rules)]),
        (words.LOSING, [*_losing(rules)]),
    ]


def tips(rules: Rules) -> list[str]:
    return [words.TIP_SHARE if rules.ones == "ordinary" else words.TIP_SHARE_WILD, *words.MORE_TIPS]


def example(rules: Rules) -> Game:
    """One round, really played under these rules."""
    game = Game(rules, players.COMPUTERS[:2], opener=0)
    game.roll([hand[: rules.dice] for hand in EXAMPLE_HANDS])
    counts = game.view(0).bidding.counts(EXAMPLE_BID.face)
    game.play(Bid(min(EXAMPLE_BID.count, counts[-1]), EXAMPLE_BID.face))
    game.play(Liar())
    return game


def _aim(rules: Rules, starting_dice: Sequence[int]) -> Iterator[str]:
    yield words.START.of(rules.dice)
    if any(size < rules.dice for size in starting_dice):
        yield words.HANDICAP
    if rules.reroll and rules.dice >= 5:
        yield words.REROLL
    yield words.AIM_SHED if rules.penalty == "others_shed" else words.AIM_LAST_STANDING


def _bidding(rules: Rules) -> Iterator[str]:
    wild = rules.ones != "ordinary"
    yield from (words.BID, words.OPENER, words.RAISE, *words.ONES[rules.ones])
    if rules.opening_minimum:
        yield words.OPENING_MINIMUM
        if wild:
            yield words.OPENING_MINIMUM_WILD
    if rules.hand_bonus == "stair":
        yield words.BONUS["stair"]
        if rules.ones != "wild" or rules.palifico:
            yield words.STAIR_NEEDS_WILDS
    if rules.hand_bonus == "five_alike" and rules.dice >= 5:
        yield words.BONUS["five_alike"]
        if wild:
            yield words.FIVE_ALIKE_WILD


def _calling(rules: Rules) -> Iterator[str]:
    yield words.LIAR
    if rules.exact_call != "none":
        yield words.EXACT[rules.exact_call]
        if rules.exact_call == "calza":
            yield words.CALZA_IN_TURN
        yield words.EXACT_OPENS


def _losing(rules: Rules) -> Iterator[str]:
    yield words.LIVES.of(rules.lives) if rules.penalty == "life" else words.PENALTY[rules.penalty]
    if rules.forfeit != "none":
        yield words.SIP if rules.forfeit == "sip" else words.FORFEIT.format(forfeit=rules.forfeit_text)
    yield words.NEXT_OPENER[rules.next_opener]
    if rules.palifico:
        yield words.PALIFICO
        if rules.exact_call == "calza":
            yield words.NO_CALZA_IN_PALIFICO
