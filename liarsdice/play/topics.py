"""Splits the rules into topics to learn, and tracks which are new to the player."""

from collections.abc import Iterable

from liarsdice.engine.rules import Rules
from liarsdice.stored.store import SaveSlot
from liarsdice.stored.topics import KnownTopics

NOT_ONE_ON_ONE = ("calza", "palifico", "short")


def topics_of(rules: Rules) -> list[str]:
    """The topics of these rules. Dice, lives, the forfeit and who opens need no explaining."""
    in_force = {
        f"ones_{rules.ones}": True,
        f"penalty_{rules.penalty}": True,
        rules.exact_call: rules.exact_call != "none",
        "palifico": rules.palifico,
        "stair": rules.hand_bonus == "stair",
        "five_alike": rules.hand_bonus == "five_alike" and rules.dice >= 5,
        "reroll": rules.reroll and rules.dice >= 5,
        "opening_minimum": rules.opening_minimum,
        "short": rules.short,
    }
    return [topic for topic, holds in in_force.items() if holds]


def learn_new(known: SaveSlot[KnownTopics], rules: Rules, seats: int) -> list[str]:
    """Marks these rules' topics as known, and returns those that were new.

    In a player's first game, the topics of the default rules are not treated as new.
    """
    topics = [topic for topic in topics_of(rules) if seats > 2 or topic not in NOT_ONE_ON_ONE]
    before = known.value.topics if known.value else topics_of(Rules())
    learn(known, topics)
    return [topic for topic in topics if topic not in before]


def learn(known: SaveSlot[KnownTopics], topics: Iterable[str]) -> None:
    after = KnownTopics((known.value.topics if known.value else frozenset()).union(topics))
    if after != known.value:
        known.save(after)
