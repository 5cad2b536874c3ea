"""The rules in force, in words."""

from collections.abc import Iterator, Sequence

from liarsdice.engine.rules import Rules
from liarsdice.text import _, ngettext
from liarsdice.text.players import quoted
from liarsdice.text.topics import gist


def chapters(rules: Rules, starting_dice: Sequence[int] = ()) -> list[tuple[str, list[str]]]:
    return [
        (_("The aim"), [*_aim(rules, starting_dice)]),
        (_("Bidding"), [*_bidding(rules)]),
        (_("Calling"), [*_calling(rules)]),
        (_("Losing a round"), [*_losing(rules)]),
    ]


def forfeit_words(rules: Rules) -> str:
    """What the loser of a round must do. It is empty if there is no forfeit."""
    if rules.forfeit == "custom":
        return _("The loser’s forfeit: {forfeit}", forfeit=quoted(rules.forfeit_text))
    return _("The loser takes one sip. Any drink counts, water too.") if rules.forfeit == "sip" else ""


def opener_words(rules: Rules) -> str:
    return {
        "loser": _("The loser opens the next round."),
        "winner": _("Whoever was right opens the next round."),
        "next_seat": _("The opening bid moves on one seat each round."),
    }[rules.next_opener]


def tips(rules: Rules) -> list[str]:
    return [
        _("Of the dice that you cannot see, expect about one in six to match a face.")
        if rules.ones == "ordinary"
        else _("Of the dice that you cannot see, expect about one in three to count while ones are wild."),
        _("Add your own dice to that. Call when the bid is well above the sum."),
        _("Listen: players tend to name faces that they hold."),
        _("Now and then bid a face that you do not hold, or you will be easy to read."),
    ]


def shortcuts() -> tuple[tuple[str, str], ...]:
    return (
        (_("1 to 6"), _("Pick a face")),
        (_("Arrows"), _("Change the count")),
        ("B", _("Bid")),
        ("L", _("Call Liar")),
        ("T, L", _("Guess True or Lie when you have no dice")),
        ("E", _("Call Calza or Spot on")),
        ("P", _("Switch between wild and plain")),
        ("D", _("Read out your dice")),
        ("S", _("Read out the standing bid")),
        ("H", _("Get a hint")),
        ("N", _("Go on to the next round")),
        ("?", _("Open this help")),
        (_("Esc"), _("Go back")),
        ("C", _("Hide your dice on a shared phone")),
    )


def _aim(rules: Rules, starting_dice: Sequence[int]) -> Iterator[str]:
    yield ngettext(
        "Everyone rolls {count} die in secret.", "Everyone rolls {count} dice in secret.", rules.dice
    )
    if any(size < rules.dice for size in starting_dice):
        yield _("Some players start with fewer, as a handicap.")
    if rules.reroll and rules.dice >= 5:
        yield gist("reroll", rules).words
    if rules.short:
        yield gist("short", rules).words
    elif rules.penalty == "others_shed":
        yield _("Empty your cup and you are safe. The last player holding dice loses.")
    else:
        yield _("The last player left in the game wins.")


def _bidding(rules: Rules) -> Iterator[str]:
    wild = rules.ones != "ordinary"
    yield from (
        _(
            "A bid is a claim about all the dice on the table: 3 fours means at least three of "
            "them are fours."
        ),
        _("The first opener is drawn at random, and an opener must bid."),
        _("On your turn, raise or call Liar. A raise is more dice of any face, or as many of a higher face."),
        *{
            "ordinary": (_("Ones are an ordinary face, the lowest."),),
            "wild": (_("Ones are wild: they count as any face, and cannot be bid."),),
            "ladder": (
                _(
                    "Ones are wild: they count as any face. You can also bid on ones, but not to open a "
                    "round."
                ),
                _(
                    "To switch to ones, bid at least half the count, rounded up. To switch back, double "
                    "it and add one."
                ),
            ),
            "wild_or_plain": (
                _(
                    "Ones are wild unless the bid is plain. A bid on ones is always plain, and ones are "
                    "the highest face."
                ),
                _(
                    "After a wild bid you may bid plain at the same count or more, on any face. To go "
                    "back to wild, at least double the count."
                ),
            ),
        }[rules.ones],
    )
    if rules.opening_minimum:
        yield _("A round opens on at least as many dice as there are players still in.")
        if wild:
            yield _("If ones count towards the opening bid, it must be one higher than that.")
            yield _("If no roll could give that many, the highest possible count will do.")
    if rules.hand_bonus == "stair":
        yield _(
            "Stair: a hand that runs 1, 2, 3 and so on, with no gap or repeat, counts as one more"
            " than its number of dice, whatever the face. So a lone 1 counts as 2."
        )
        if rules.ones != "wild" or rules.palifico:
            yield _("A stair does not count when ones are not wild.")
    if rules.hand_bonus == "five_alike" and rules.dice >= 5:
        yield _("Five alike: a hand of exactly five dice that all show the bid’s face counts as 7.")
        if wild:
            yield _("If the five are alike only with the help of wild ones, they count as 6.")


def _calling(rules: Rules) -> Iterator[str]:
    yield _(
        "On Liar, all cups lift. If the bid is true, the caller loses the round. If not, the bidder does."
    )
    if rules.exact_call != "none":
        yield {
            "calza": _(
                "Calza claims that the bid is exactly right. If it is, you win back a die, up to the "
                "number that you started with. If not, you lose the round. It needs three or more "
                "players still in."
            ),
            "spot_on": _(
                "Spot on claims that the bid is exactly right. If it is, everyone else loses the "
                "round. If not, you do."
            ),
        }[rules.exact_call]
        if rules.exact_call == "calza":
            yield _("Some tables call Calza out of turn. Here you can call it only on your turn.")
        yield _("After an exact call, the caller opens the next round either way.")


def _losing(rules: Rules) -> Iterator[str]:
    yield (
        ngettext(
            "Everyone keeps their dice, and a player who loses a round is out.",
            "Everyone keeps their dice. The loser gives up one of {count} lives, and is out when "
            "none is left.",
            rules.lives,
        )
        if rules.penalty == "life"
        else {
            "die": _("The loser gives up a die. A player with no dice is out."),
            "miss": _(
                "The loser gives up as many dice as the bid was off by, and at least one. A player "
                "with none is out."
            ),
            "others_shed": _("Everyone except the loser sheds a die."),
        }[rules.penalty]
    )
    if forfeit := forfeit_words(rules):
        yield forfeit
    yield opener_words(rules)
    if rules.palifico:
        yield _(
            "Palifico: the first time that a player drops to one die, with three or more still "
            "in, they open a special round on any face. Ones are not wild, and raises change only"
            " the count."
        )
        if rules.exact_call == "calza":
            yield _("Calza cannot be called in palifico.")
