"""The coach's cards: a graded move, the accuracy of recent games, the costliest habit, and tells."""

from collections.abc import Callable, Sequence

from liarsdice.coach.grading import Judgement
from liarsdice.coach.tells import Tell
from liarsdice.engine.moves import Bid, Move
from liarsdice.play.showdown import counting_dice
from liarsdice.play.training import Trainer
from liarsdice.stored.progress import RECENT, ReviewedGame
from liarsdice.text import _, language, ngettext, pgettext
from liarsdice.text.coaching import grade_words, risk_notes
from liarsdice.text.players import Players
from liarsdice.text.tells import tell_advice, tell_count, tell_name
from liarsdice.text.training import habit_evidence, habit_name
from liarsdice.text.values import move_words, percent
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, classes, tag
from liarsdice.ui.widgets.dice import hand_dice

SHORTEST_BAR = 4  # so that a game that scored nothing still shows


def accuracy_card(accuracy: int | None, beside: Child) -> Html:
    figure = tag("strong", "–" if accuracy is None else accuracy)
    label = pgettext("under a figure from 0 to 100", "accuracy")
    return tag("div.coach-card.accuracy", tag("p", figure, " ", tag("span", label)), beside)


def recent_games(games: Sequence[ReviewedGame], current: str) -> Html:
    """A bar for each game's accuracy, and an empty place for each that is still to come."""

    def bar(place: int) -> Html:
        box = {"x": f"{10 * place + 0.6}%", "width": "8.8%", "rx": "3"}
        if place >= len(games):
            return tag("rect.to-come", y="0", height="100%", **box)
        height = max(SHORTEST_BAR, games[place].accuracy)
        selector = classes("rect", current=games[place].id == current)
        return tag(selector, y=f"{100 - height}%", height=f"{height}%", **box)

    figures = language().series([str(game.accuracy) for game in games])
    label = _("Accuracy, oldest game first: {figures}.", figures=figures)
    caption = ngettext("Your last game", "Your last {count} games", len(games))
    return tag(
        "figure",
        tag("svg", map(bar, range(RECENT)), role="img", aria_label=label),
        tag("figcaption", caption),
    )


def old_accuracies(games: Sequence[ReviewedGame]) -> Child:
    if not games:
        return None
    figures = language().series([str(game.accuracy) for game in games])
    return tag("p.quiet", _("Your accuracy on the earlier, kinder scale: {figures}.", figures=figures))


def tells_card(tells: Sequence[Tell], players: Players, seat: int) -> Child:
    if not tells:
        return None
    title = players.say(seat, _("What your bids gave away"), _("What {name}’s bids gave away"))
    findings = (
        [
            tag("h3", tell_name(tell)),
            tag("p", tell_count(tell, players, seat)),
            tag("p.advice", tell_advice(tell)) if tell.telling else None,
        ]
        for tell in tells
    )
    return tag("div.coach-card.tells", tag("h2", title), findings)


def habit_card(controls: Controls, trainer: Trainer, practise: Callable[[], None]) -> Html:
    habit = trainer.habit()
    label = _("Carry on practising") if trainer.drill_under_way else _("Practise five positions")
    return tag(
        "div.coach-card",
        tag("h2", _("Your costliest habit")),
        tag("h3", habit_name(habit) if habit else _("None so far")),
        tag("p", habit_evidence(habit) if habit else _("No mistake recurs in your reviewed games.")),
        controls.button("secondary", "practise", label, practise),
    )


def grade_mark(judgement: Judgement) -> Html:
    return tag(f"span.grade.{judgement.grade}", grade_words(judgement))


def hand_at(judgement: Judgement, label: str) -> Html:
    """The dice that were held, counted towards the bid that was made or called."""
    view, move = judgement.position.view, judgement.position.move
    bid = move if isinstance(move, Bid) else view.bids[-1][1]
    lit = counting_dice(view.hand, bid.face, view.bidding.score(view.hand, bid))
    dice = hand_dice(view.hand, lit, view.bidding.is_wild(bid))
    return tag("div.judged-hand", dice, role="group", aria_label=label)


def risk_bars(judgement: Judgement) -> Child:
    """The move made, and under it any that was safer."""
    made, rules = judgement.position.move, judgement.position.view.rules

    def row(move: Move, risk: float) -> Child:
        selector = classes(
            "rect", safest=move == judgement.best, costly=move == made and judgement.grade == "mistake"
        )
        bar = tag(
            "svg", tag(selector, width=f"{max(risk, 0.02):.0%}", height="100%", rx="5"), aria_hidden="true"
        )
        return [tag("dt", move_words(move, rules)), " ", tag("dd", bar, tag("span", percent(risk))), " "]

    rows = {made: judgement.risk, judgement.best: judgement.best_risk}
    notes = risk_notes(judgement)
    return tag(
        "div.risks",
        tag("p", _("Chance of losing the round")),
        tag("dl", (row(move, risk) for move, risk in rows.items())),
        tag("p", notes) if notes else None,
    )
