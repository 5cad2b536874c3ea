"""Every hand face up, in a list, as in the review and the help."""

from liarsdice.play.showdown import CountStep, Showdown
from liarsdice.text import _, pgettext
from liarsdice.text.players import Players
from liarsdice.text.reasons import bonus_words
from liarsdice.ui.core.markup import Html, classes, tag
from liarsdice.ui.widgets.dice import avatar, hand_dice


def open_cups(showdown: Showdown, players: Players, steps: list[CountStep]) -> Html:
    """The hands with `steps` counted so far."""
    finished = showdown.finished
    roles = {
        finished.bidder: pgettext("who made the bid", "bid"),
        finished.caller: pgettext("who made the call", "called"),
    }
    rows = []
    for seat in showdown.order:
        places = [step.place for step in steps if step.seat == seat]
        bonus = bonus_words(showdown.scores[seat]) if None in places else ""
        dice = hand_dice(
            finished.hands[seat], [place for place in places if place is not None], showdown.wild
        )
        rows.append(
            tag(
                classes("li", bonus=bonus),
                avatar(players, seat),
                tag("span.who", tag("strong", players.name(seat)), tag("small", roles.get(seat, ""))),
                tag(
                    "span.dice",
                    dice,
                    role="group",
                    aria_label=players.say(seat, _("Your dice"), _("{name}’s dice")),
                ),
                tag("em", bonus) if bonus else None,
            )
        )
    return tag(f"ul.open-cups.rows-{len(rows)}", rows)
