"""Each rule that may be new to a player: its name, and the gist of it."""

from collections.abc import Sequence
from typing import NamedTuple

from liarsdice.engine.rules import Rules
from liarsdice.text import _, language, ngettext, pgettext, sentences

MOST_NAMED = 3


class Gist(NamedTuple):
    name: str
    words: str


def gist(topic: str, rules: Rules) -> Gist:
    only_five = _("This applies only to a hand of exactly five dice.") if rules.dice > 5 else ""
    return {
        "ones_ordinary": Gist(_("No wilds"), _("Ones are not wild: they are the lowest face.")),
        "ones_wild": Gist(_("Wild ones"), _("Ones count as any face, and cannot be bid.")),
        "ones_ladder": Gist(
            _("Bids on wild ones"),
            _(
                "Ones count as any face. To bid on ones, halve the count, rounding up. To go back, double "
                "it and add one."
            ),
        ),
        "ones_wild_or_plain": Gist(
            _("Wild or plain bids"),
            _(
                "Ones count as any face unless the bid is plain. You may go plain at the same count. To go "
                "back to wild, double it."
            ),
        ),
        "penalty_die": Gist(
            _("Losing dice"),
            _("The loser gives up a die. A player with no dice is out.")
            if rules.short
            else _("A lost round costs a die. The last player with dice wins."),
        ),
        "penalty_life": Gist(_("Lives"), _("Everyone keeps their dice, and a lost round costs a life.")),
        "penalty_miss": Gist(
            _("Dice by the miss"), _("A lost round costs as many dice as the bid was off by, at least one.")
        ),
        "penalty_others_shed": Gist(
            _("Shedding dice"),
            _("Everyone except the loser sheds a die.")
            if rules.short
            else _("Everyone except the loser sheds a die. The last player with dice loses."),
        ),
        "calza": Gist(
            pgettext("a call", "Calza"),
            _(
                "With three or more players in, you may call a bid exactly right. If it is, you win back a "
                "lost die. If not, you lose the round."
            ),
        ),
        "spot_on": Gist(
            pgettext("a call", "Spot on"),
            _("You may call a bid exactly right. If it is, everyone else loses the round. If not, you do."),
        ),
        "palifico": Gist(
            _("Palifico"),
            _(
                "When someone first drops to one die, with three or more in, the next round has no wilds and "
                "only the count can rise."
            ),
        ),
        "stair": Gist(_("Stair"), _("A hand that runs 1, 2, 3 and so on counts as one more than its dice.")),
        "five_alike": Gist(
            _("Five alike"),
            sentences(
                _("Five dice of the bid’s face count as 7.")
                if rules.ones == "ordinary"
                else _("Five dice of the bid’s face count as 7, or as 6 with the help of wilds."),
                only_five,
            ),
        ),
        "reroll": Gist(
            _("Rerolls"), sentences(_("A roll of five different faces is rolled again for you."), only_five)
        ),
        "opening_minimum": Gist(
            _("Opening minimum"), _("A round opens on at least as many dice as there are players still in.")
        ),
        "short": Gist(_("Short game"), _short_game(rules)),
        "dice": Gist(
            _("Dice each"),
            ngettext(
                "Everyone rolls {count} die in secret.", "Everyone rolls {count} dice in secret.", rules.dice
            ),
        ),
        "lives": Gist(
            _("Lives"),
            ngettext(
                "Everyone starts with {count} life.", "Everyone starts with {count} lives.", rules.lives
            ),
        ),
    }[topic]


def _short_game(rules: Rules) -> str:
    if rules.penalty == "others_shed":
        return _("The game ends as soon as a cup is empty. Whoever has the fewest dice wins.")
    if rules.penalty == "life":
        return _("The game ends as soon as a player is out. Whoever has the most lives wins.")
    return _("The game ends as soon as a player is out. Whoever has the most dice wins.")


def news(topics: Sequence[str], rules: Rules) -> str:
    """Names the rules that are new to the player, briefly enough for a notice."""
    if len(topics) > MOST_NAMED:
        return ngettext("{count} rule here is new to you.", "{count} rules here are new to you.", len(topics))
    return _("New in this game: {rules}.", rules=language().series([gist(t, rules).name for t in topics]))
