"""True or lie: how people with no dice guess at the standing bid, and how their guesses are shown."""

from functools import partial

from liarsdice.online.client.controller import OnlineController
from liarsdice.online.client.table import OnlineTable
from liarsdice.play.seats import people
from liarsdice.play.table_view import TableView
from liarsdice.stored.evening import Person
from liarsdice.text import _, ngettext, sentences
from liarsdice.text.online import names_words
from liarsdice.text.players import player_name
from liarsdice.text.short_names import with_short_names
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, classes, tag
from liarsdice.ui.services.feedback import Feedback

MOST_NAMED = 3  # guessers on one side; more are counted


class GuessTray:
    """The tray of a phone on which some people have no dice."""

    def __init__(self, table: OnlineTable, feedback: Feedback) -> None:
        self._table, self._feedback = table, feedback

    def draw(self, controls: Controls, view: TableView, buttons: Child) -> Child:
        guessers = self._table.without_dice
        if len(guessers) == 1 and view.people_are_out:
            about = tag("p", self._own_words(view, guessers[0]), tabindex=-1, data_focus=True)
            calls = tag("div.calls.guess", self._buttons(controls, view, guessers[0], alone=True))
            return [tag("div.words.guessing", _question(view), about), tag("div.onward", buttons, calls)]
        rows = (self._row(controls, view, person) for person in guessers)
        return [
            tag("div.words.guessing", _question(view), tag("ul.guessers", rows, aria_label=_("Guesses"))),
            tag("div.onward", buttons),
        ]

    def _own_words(self, view: TableView, person: Person) -> str:
        seats = people(view.seats)
        if not seats:
            why = _("You are watching.")
        else:
            why = _("You are safe.") if view.public.standing(seats[0]).won else _("You are out.")
        right, made = self._table.tally_of(person.id)
        tally = ngettext(
            "You were right on {good} of {count} guess.",
            "You were right on {good} of {count} guesses.",
            made,
            good=right,
        )
        return sentences(why, tally if made else _("Your guess counts if the bid is called."))

    def _row(self, controls: Controls, view: TableView, person: Person) -> Html:
        right, made = self._table.tally_of(person.id)
        if self._table.guessers.get(person.id) is not None:
            state = _("has guessed")
        else:
            state = _("{good} of {count} right", good=right, count=made) if made else ""
        who = tag("span.who", tag("b", player_name(person.name)), " ", tag("small", state))
        return tag("li", who, self._buttons(controls, view, person, alone=False))

    def _buttons(self, controls: Controls, view: TableView, person: Person, alone: bool) -> list[Html]:
        """Lie and True. The choice is not shown on a phone that someone who is still in may look at."""
        guessers = self._table.guessers
        shown = guessers.get(person.id) if view.people_are_out else None

        def button(true: bool, style: str, label: str, key: str) -> Html:
            return controls.button(
                style,
                f"guess-{key}" if alone else f"guess-{key}-{person.id}",
                label,
                partial(self._guess, person, true) if person.id in guessers else None,
                keys=[key] if alone else [],
                about=view.position,
                aria_pressed=str(shown is true).lower() if view.people_are_out else None,
                aria_label=None if alone else f"{label}, {player_name(person.name)}",
            )

        return [button(False, "danger", _("Lie"), "l"), button(True, "primary", _("True"), "t")]

    def _guess(self, person: Person, true: bool) -> None:
        self._table.guess(person.id, true)
        self._feedback.cue("tick")
        self._feedback.say(_("Your guess counts if the bid is called."))


def guess_list(controller: OnlineController, view: TableView) -> Child:
    """What was guessed at the called bid. Who was right shows only at the verdict."""
    truth = _truth(view)
    sides = [
        tag(
            classes("li", lie=not true, right=truth is true, wrong=truth is (not true)),
            tag("b", _("True") if true else _("Lie")),
            " ",
            tag("span", names_words(names) if len(names) <= MOST_NAMED else f"× {len(names)}"),
        )
        for true in (False, True)
        if (names := _who_said(controller, true))
    ]
    return tag("ul.guesses", sides, aria_label=_("Guesses"), id="guesses") if sides else None


def verdict_on_guesses(controller: OnlineController, view: TableView) -> str:
    """Says who guessed right and who did not, for a screen reader."""
    truth = bool(_truth(view))
    right, wrong = _who_said(controller, truth), _who_said(controller, not truth)
    return sentences(
        _("Guessed right: {names}.", names=names_words(right)) if right else "",
        _("Guessed wrong: {names}.", names=names_words(wrong)) if wrong else "",
    )


def _who_said(controller: OnlineController, true: bool) -> list[str]:
    guesses = controller.table.guesses if controller.table else {}
    return [name for id, said in guesses.items() if said == true and (name := controller.client.name_of(id))]


def _truth(view: TableView) -> bool | None:
    """Whether the called bid was true, or None while the dice are being counted."""
    return None if view.phase == "counting" else view.tally.total >= view.tally.bid.count


def _question(view: TableView) -> Html:
    public, players = view.public, with_short_names(view.players)
    if public.turn is None:
        words = _("Waiting for the cups to lift…")
    elif view.covered:
        words = _("Pass the phone to {name}", name=players.name(public.turn))
    elif public.bids:
        words = _("True or a lie?")
    else:
        words = _("{name}’s turn.", name=players.name(public.turn))
    return tag("h2", words)
