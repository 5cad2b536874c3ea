"""The evening in words: who leads it, the points and the awards."""

from liarsdice.play.evening import AwardKind, leaders
from liarsdice.stored.evening import Evening, Person
from liarsdice.stored.history import Tally
from liarsdice.stored.settings import HOUSE
from liarsdice.text import _, language, ngettext
from liarsdice.text.players import player_name
from liarsdice.text.rule_names import preset_names

MOST_NAMED = 3  # in a headline


def headline(evening: Evening) -> str:
    """Who leads the evening, or who won it once it has ended."""
    names = [player_name(person.name) for person in leaders(evening)]
    if not names:
        return _("Nobody won the evening") if evening.ended else _("No points yet")
    if len(names) == 1:
        sentence = _("{name} wins the evening") if evening.ended else _("{name} leads the evening")
        return sentence.format(name=names[0])
    if len(names) > MOST_NAMED:
        return _("The evening is a tie") if evening.ended else _("It is a tie at the top")
    sentence = _("{names} share the evening") if evening.ended else _("{names} share the lead")
    return sentence.format(names=language().series(names))


def games_words(evening: Evening) -> str:
    """How many games there were, with the preset's name if they all had the same."""
    count, played = len(evening.games), {game.rules for game in evening.games}
    if len(played) != 1 or HOUSE in played:
        return ngettext("{count} game", "{count} games", count)
    rules = preset_names()[played.pop()]
    return ngettext("{count} game of {rules}", "{count} games of {rules}", count, rules=rules)


def wins_words(wins: int) -> str:
    return ngettext("{count} win", "{count} wins", wins)


def award_name(kind: AwardKind) -> str:
    return {"liar": _("Boldest liar"), "caller": _("Best caller"), "guesser": _("Best guesser")}[kind]


def award_words(kind: AwardKind, person: Person, tally: Tally) -> str:
    """Who has an award, and the counts that earned it."""
    fields = {"name": player_name(person.name), "good": tally.successes}
    if kind == "liar" and not tally.successes:
        return ngettext(
            "{name}: {count} bluff, and it did not get through",
            "{name}: {count} bluffs, and none got through",
            tally.total,
            name=fields["name"],
        )
    if kind == "liar":
        return ngettext(
            "{name}: {count} bluff, and {good} got through",
            "{name}: {count} bluffs, and {good} got through",
            tally.total,
            **fields,
        )
    if kind == "caller":
        return ngettext(
            "{name}: right on {good} of {count} call",
            "{name}: right on {good} of {count} calls",
            tally.total,
            **fields,
        )
    return ngettext(
        "{name}: right on {good} of {count} guess",
        "{name}: right on {good} of {count} guesses",
        tally.total,
        **fields,
    )
