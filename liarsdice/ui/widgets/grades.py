"""A graded move: its word, and the figures that gave it."""

from liarsdice.coach.grading import Judgement
from liarsdice.engine.moves import Bid, Move
from liarsdice.play.showdown import counting_dice
from liarsdice.text import _
from liarsdice.text.coaching import grade_words, risk_notes
from liarsdice.text.values import move_words, percent
from liarsdice.ui.core.markup import Child, Html, classes, tag
from liarsdice.ui.widgets.dice import hand_dice


def grade_mark(judgement: Judgement) -> Html:
    return tag(f"span.grade.{judgement.grade}", grade_words(judgement))


def hand_at(judgement: Judgement, label: str) -> Html:
    """The dice that were held, counted towards the bid that was made or called."""
    view, move = judgement.position.view, judgement.position.move
    bid = move if isinstance(move, Bid) else view.bids[-1][1]
    lit = counting_dice(view.hand, bid.face, view.bidding.score(view.hand, bid))
    dice = hand_dice(view.hand, lit, view.bidding.is_wild(bid))
    return tag("div.held-dice", dice, role="group", aria_label=label)


def risk_bars(judgement: Judgement) -> Child:
    """The move made, and under it any that was safer."""
    made, rules = judgement.position.move, judgement.position.view.rules

    def row(move: Move, risk: float) -> Child:
        spec = classes(
            "rect", safest=move == judgement.best, costly=move == made and judgement.grade == "mistake"
        )
        bar = tag("svg", tag(spec, width=f"{max(risk, 0.02):.0%}", height="100%", rx="5"), aria_hidden="true")
        return [tag("dt", move_words(move, rules)), " ", tag("dd", bar, tag("span", percent(risk))), " "]

    rows = {made: judgement.risk, judgement.best: judgement.best_risk}
    notes = risk_notes(judgement)
    return tag(
        "div.risks",
        tag("p", _("Chance of losing the round")),
        tag("dl", (row(move, risk) for move, risk in rows.items())),
        tag("p", notes) if notes else None,
    )
