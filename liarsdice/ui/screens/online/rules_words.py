"""A table's rules in the lobby's words: in full, in brief, and what has just changed."""

from collections.abc import Iterator
from dataclasses import replace

from liarsdice.engine.rules import Rules
from liarsdice.online.protocol.messages import Roster
from liarsdice.play.topics import topics_of
from liarsdice.text import _, pgettext, sentences
from liarsdice.text.rule_names import rules_name
from liarsdice.text.rulebook import forfeit_words, opener_words
from liarsdice.text.topics import gist
from liarsdice.text.values import dice_words

# Rules whose names the table will use, and whose sentences do not give them.
_NAMED = ("calza", "spot_on", "palifico", "stair", "short")


def in_full(rules: Rules) -> Iterator[str]:
    """A sentence or two on each rule in force."""
    topics = ["dice", *(["lives"] if rules.penalty == "life" else []), *topics_of(rules)]
    for topic in topics:
        name, words = gist(topic, rules)
        yield _("{rule}: {words}", rule=name, words=words) if topic in _NAMED else words
    yield opener_words(rules)


def in_brief(rules: Rules) -> list[str]:
    sips = [pgettext("played for", "sips")] if rules.forfeit == "sip" else []
    return [dice_words(rules.dice), *(gist(topic, rules).name for topic in topics_of(rules)), *sips]


def hints_words(on: bool) -> str:
    return _("Hint and the odds are allowed.") if on else _("Hint and the odds are off.")


def change_words(before: Roster, after: Roster) -> str:
    """Says what the host has changed. It is empty if there is nothing that this device would show."""
    old, new = (_without_forfeit(roster.rules) for roster in (before, after))
    news = []
    if old != new:
        news.append(_("The host has changed the rules: {rules}.", rules=_name(new)))
    if forfeit_words(before.rules) != (forfeit := forfeit_words(after.rules)):
        news.append(forfeit or _("There is no forfeit now."))
    if before.hints != after.hints:
        news.append(hints_words(after.hints))
    return sentences(*news)


def _name(rules: Rules) -> str:
    return _("{rules}, a short game", rules=rules_name(rules)) if rules.short else rules_name(rules)


def _without_forfeit(rules: Rules) -> Rules:
    return replace(rules, forfeit="none", forfeit_text="")
