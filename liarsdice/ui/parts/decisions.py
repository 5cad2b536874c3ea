"""The coach's findings, in words."""

from liarsdice.bots.solver import solved_mix
from liarsdice.coach.grading import Judgement
from liarsdice.coach.moments import Moment
from liarsdice.coach.positions import Position
from liarsdice.engine.moves import Bid, Liar
from liarsdice.ui.markup import Child, Html, tag
from liarsdice.ui.phrases import Cast, bid_words, listed, move_words, percent
from liarsdice.ui.words import review as words

NOTABLE_GAP = 0.2  # beyond this, the odds and the estimate would seem to contradict each other
MIX_SHOWN = 4
RAREST_SHOWN = 0.01


def moment_text(moment: Moment, cast: Cast) -> list[Html]:
    judgement = moment.judgement
    title = words.MOMENT_TITLES[moment.kind].format(round=judgement.position.round + 1)
    finding = words.MOMENTS[moment.kind].format(**_figures(judgement))
    return [tag("h3", title), tag("p", _what_was_played(judgement.position, cast), " ", finding)]


def grade_mark(judgement: Judgement) -> Html:
    return tag(f"span.grade.{judgement.grade}", words.GRADES[judgement.grade])


def decision_notes(judgement: Judgement) -> Child:
    """What could be known at the time, and what it implied."""
    notes = []
    if judgement.standing_odds is not None:
        notes.append(words.STANDING_ODDS.format(chance=percent(judgement.standing_odds)))
        if judgement.position.move == Liar() and judgement.risk > judgement.standing_odds + NOTABLE_GAP:
            notes.append(words.BIDS_SAID_MORE)
    if judgement.bid_odds is not None:
        notes.append(words.BID_ODDS.format(chance=percent(judgement.bid_odds)))
    played_best = judgement.best == judgement.position.move
    notes.append((words.RISK if played_best else words.RISK_AND_BEST).format(**_figures(judgement)))
    view = judgement.position.view
    if mix := solved_mix(view):
        likeliest = sorted(mix, key=mix.__getitem__, reverse=True)[:MIX_SHOWN]
        moves = (
            words.SOLVER_MOVE.format(move=move_words(move, view.rules), chance=percent(mix[move]))
            for move in likeliest
            if mix[move] >= RAREST_SHOWN
        )
        notes.append(words.SOLVER_MIX.format(moves=listed(moves)))
    return tag("div.notes", (tag("p", note) for note in notes))


def _what_was_played(position: Position, cast: Cast) -> Html:
    standing, move = position.view.bidding.standing, move_words(position.move, position.view.rules)
    if standing is None:
        return cast.say(words.OPENED, position.view.seat, bid=move)
    sentence = words.RAISED if isinstance(position.move, Bid) else words.CALLED
    return cast.say(sentence, position.view.seat, standing=bid_words(standing), bid=move, call=move)


def _figures(judgement: Judgement) -> dict[str, str]:
    best = move_words(judgement.best, judgement.position.view.rules)
    return {
        "best": (words.A_BID if isinstance(judgement.best, Bid) else words.A_CALL).format(
            bid=best, call=best
        ),
        "risk": percent(judgement.risk),
        "best_risk": percent(judgement.best_risk),
    }
