"""Draws an evening: its standings, its podium and its awards. Every size follows the font size."""

from collections.abc import Sequence
from math import ceil

from liarsdice.play.evening import Award, Score, awards, leaders, standings
from liarsdice.stored.characters import CHARACTERS, ROBOT, character_of
from liarsdice.stored.evening import Evening, Person
from liarsdice.text import _
from liarsdice.text.faces import person_face
from liarsdice.text.players import player_name
from liarsdice.text.short_names import width
from liarsdice.text.values import points_words
from liarsdice.ui.core.markup import Child, Html, classes, tag
from liarsdice.ui.widgets.evening_words import (
    award_name,
    award_words,
    games_words,
    headline,
    wins_words,
)
from liarsdice.ui.widgets.layout import heading
from liarsdice.ui.widgets.portraits import Mood, bust, portrait

STEPS = 3  # places on the podium
MOST_ON_PODIUM = 4
BOLD = 1.1  # how much wider than the estimate a name on a step may be
WORD_WIDTHS = range(4, 13)  # in ems, that site/css/67-evening.css can fit to a step


def board(evening: Evening, you: str = "") -> Html:
    """The headline and the standings, or the podium and the awards once the evening has ended.

    `you` is the id of the player whose line is marked.
    """
    scores, top = standings(evening), on_podium(evening) if evening.ended else []
    rest, given = scores[len(top) :], awards(evening) if evening.ended else ()
    return tag(
        classes("div.evening-board", ended=top, crowded=len(rest) + 2 * len(given) > 8),
        tag("div.headline", heading(headline(evening)), tag("p", games_words(evening))),
        podium(top) if top else None,
        tag(
            "div.details",
            award_list(given) if given else None,
            score_list(rest, you, gains=not evening.ended) if rest else None,
        )
        if rest or given
        else None,
    )


def score_list(scores: Sequence[Score], you: str = "", gains: bool = True) -> Html:
    """The standings, a line for each player. `gains` adds what the latest game gave."""

    def line(score: Score) -> Html:
        return tag(
            classes("li", first=score.place == 1 and score.points, you=score.person.id == you),
            tag("span.rank", score.place),
            " ",
            portrait(face_of(score.person)),
            tag("span.who", tag("b", player_name(score.person.name)), " ", _wins(score)),
            " ",
            tag("span.gained", f"+{score.gained}", aria_hidden="true") if gains and score.gained else None,
            tag("span.points", points_words(score.points)),
        )

    return tag("ol.scores", map(line, scores), aria_label=_("Standings"))


def on_podium(evening: Evening) -> list[Score]:
    """The first three places, as far as they fit. Players who tie are all on it or all off it."""
    scores = standings(evening) if leaders(evening) else ()
    cuts = ([each for each in scores if each.place <= lowest] for lowest in range(STEPS, 0, -1))
    return next((cut for cut in cuts if len(cut) <= MOST_ON_PODIUM), [])


def podium(scores: Sequence[Score]) -> Html:
    """The players on their steps, best first. The stylesheet puts the best in the middle."""
    steps = (
        tag(
            f"li.place-{score.place}",
            bust(face_of(score.person), mood_of(score)),
            tag(
                "div.plinth",
                tag("span.rank", score.place),
                " ",
                step_name(player_name(score.person.name)),
                " ",
                tag("span", points_words(score.points)),
                " ",
                _wins(score),
            ),
        )
        for score in scores
    )
    return tag("ol.rostrum", steps, aria_label=_("Podium"))


def award_list(given: Sequence[Award]) -> Html:
    cards = (
        tag(
            "li",
            tag("span.holders", (portrait(face_of(person)) for person, _tally in award.winners)),
            tag(
                "div",
                tag("h2", award_name(award.kind)),
                (tag("p", award_words(award.kind, *winner)) for winner in award.winners),
            ),
        )
        for award in given
    )
    return tag("ul.awards", cards, aria_label=_("Awards"))


def face_of(person: Person) -> str:
    """The person's face, or a default for one that this version cannot draw."""
    if person.bot and not person.face:  # an online table knows a computer by its name alone
        return character_of(person.name, 0, person.bot)
    return person.face if person.face in (*CHARACTERS, ROBOT) else person_face([person.face], 0)


def mood_of(score: Score) -> Mood:
    return "pleased" if score.place == 1 else "neutral"


def step_name(name: str) -> Html:
    """A name with the width of its longest word, so that its type can shrink until that fits the step."""
    ems = ceil(BOLD * max(map(width, name.split()), default=0))
    return tag("b", name, data_ems=min(ems, WORD_WIDTHS[-1]) if ems >= WORD_WIDTHS[0] else None)


def _wins(score: Score) -> Child:
    return tag("small", wins_words(score.wins)) if score.wins else None
