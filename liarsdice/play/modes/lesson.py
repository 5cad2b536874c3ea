"""The guided first game: two scripted rounds on the real table, under the rules that are to be learned."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from liarsdice.engine.events import Hands
from liarsdice.engine.moves import Bid, Liar, Move
from liarsdice.engine.rules import Rules
from liarsdice.engine.seating import numbered_player, seat_players
from liarsdice.engine.state import State
from liarsdice.play.mode import LessonStep, Mode
from liarsdice.play.topics import topics_of
from liarsdice.stored.characters import CHARACTERS
from liarsdice.stored.match import Match
from liarsdice.text import _
from liarsdice.text import lesson as guide

BOTS = (None, "easy")
NAMES = (numbered_player(1), CHARACTERS["mara"])
# The scripted bids need this many dice, and Mara must survive losing two rounds.
FEWEST_DICE, FEWEST_LIVES = 4, 3
# Each hand is cut to its cup. At any size it holds what the guide says, and earns no bonus and no reroll.
# Players may have a Wild Ones lesson saved halfway, so its moves must not change.
HANDS = (((4, 4, 2, 5, 3, 5), (6, 6, 4, 3, 3, 5)), ((1, 5, 5, 2, 6, 3), (5, 1, 3, 3, 2, 6)))
# The topics that the two rounds teach, besides the penalty. The rest are explained afterwards.
SHOWN = ("ones_ordinary", "ones_wild", "opening_minimum")


class ScriptedRound(NamedTuple):
    moves: list[tuple[Move, str]]  # each with what the guide says while it is due
    afterwards: str


def start(rules: Rules, random: Random) -> Match:
    return Match.new("lesson", State.start(seat_players(teachable(rules), NAMES, None, 0)), BOTS, random)


def teachable(rules: Rules) -> Rules:
    """Returns these rules with enough dice and lives for the script."""
    return replace(rules, dice=max(rules.dice, FEWEST_DICE), lives=max(rules.lives, FEWEST_LIVES))


def untaught_topics(rules: Rules) -> list[str]:
    """The topics of these rules that their lesson does not show."""
    topics = [topic for topic in topics_of(rules) if topic not in (*SHOWN, f"penalty_{rules.penalty}")]
    fewer = {
        "dice": rules.dice < FEWEST_DICE,
        "lives": rules.penalty == "life" and rules.lives < FEWEST_LIVES,
    }
    return topics + [topic for topic, differs in fewer.items() if differs]


def _calling_a_bluff(rules: Rules) -> ScriptedRound:
    lowest = State.start(seat_players(rules, NAMES, None, 0)).bidding.counts(4).start
    count = max(2, lowest)
    opening, raised, bluff = Bid(count, 4), Bid(count + 1, 4), Bid(rules.dice, 6)
    return ScriptedRound(
        [
            (opening, guide.opening(rules, opening, at_minimum=count == lowest)),
            (Bid(count, 6), guide.waiting()),
            (raised, guide.raising(NAMES[1], raised)),
            (bluff, guide.waiting()),
            (Liar(), guide.calling(NAMES[1], bluff)),
        ],
        guide.cost(rules),
    )


def _counting_ones(rules: Rules) -> ScriptedRound:
    wild = rules.ones != "ordinary"
    bid = Bid(3 + wild, 5)
    mara: list[tuple[Move, str]] = [(Bid(2 + wild, 3), guide.new_round(rules))]
    yours: list[tuple[Move, str]] = [(bid, guide.ones(bid, wild=wild)), (Liar(), guide.waiting())]
    return ScriptedRound([*([] if rules.next_opener == "winner" else mara), *yours], guide.ending(rules))


def _hands(match: Match, random: Random) -> Hands:
    state = match.state
    return tuple(hand[:size] for hand, size in zip(HANDS[len(state.rounds)], state.dice_left, strict=True))


def _step(match: Match) -> LessonStep:
    rules, played = match.state.seating.rules, len(match.state.rounds)
    rounds = _calling_a_bluff(rules), _counting_ones(rules)
    if match.phase == "bidding":
        return LessonStep(*rounds[played].moves[len(match.state.bids)])
    words = rounds[played - 1].afterwards if match.phase == "verdict" else ""
    return LessonStep(None, words, finished=played >= len(rounds))


MODE = Mode("lesson", lambda: _("First game"), dice=_hands, lesson_step=_step)
