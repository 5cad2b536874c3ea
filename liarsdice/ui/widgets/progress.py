"""The cards that show how the player is getting on."""

from collections.abc import Callable, Sequence

from liarsdice.play.training import Training
from liarsdice.stored.progress import RECENT, Reviewed
from liarsdice.text import _, language, ngettext, pgettext
from liarsdice.text.training import habit_evidence, habit_name
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, classes, tag

SHORTEST_BAR = 4  # so that a game that scored nothing still shows


def accuracy_card(accuracy: int | None, beside: Child) -> Html:
    figure = tag("strong", "–" if accuracy is None else accuracy)
    label = pgettext("under a figure from 0 to 100", "accuracy")
    return tag("div.coach-card.accuracy", tag("p", figure, " ", tag("span", label)), beside)


def recent_games(games: Sequence[Reviewed], current: str) -> Html:
    """A bar for each game's accuracy, and an empty place for each that is still to come."""

    def bar(place: int) -> Html:
        box = {"x": f"{10 * place + 0.6}%", "width": "8.8%", "rx": "3"}
        if place >= len(games):
            return tag("rect.to-come", y="0", height="100%", **box)
        height = max(SHORTEST_BAR, games[place].accuracy)
        spec = classes("rect", current=games[place].id == current)
        return tag(spec, y=f"{100 - height}%", height=f"{height}%", **box)

    figures = language().series([str(game.accuracy) for game in games])
    label = _("Accuracy, oldest game first: {figures}.", figures=figures)
    caption = ngettext("Your last game", "Your last {count} games", len(games))
    return tag(
        "figure",
        tag("svg", map(bar, range(RECENT)), role="img", aria_label=label),
        tag("figcaption", caption),
    )


def habit_card(controls: Controls, training: Training, practise: Callable[[], None]) -> Html:
    finding = training.habit()
    label = _("Carry on practising") if training.drill_under_way else _("Practise five positions")
    return tag(
        "div.coach-card",
        tag("h2", _("Your costliest habit")),
        tag("h3", habit_name(finding) if finding else _("None so far")),
        tag("p", habit_evidence(finding) if finding else _("No mistake recurs in your reviewed games.")),
        controls.button("secondary", "practise", label, practise),
    )
