"""The coach's findings, in words."""

from collections.abc import Iterator, Sequence

from liarsdice.bots.odds import Odds
from liarsdice.coach.grading import AS_GOOD, Judgement
from liarsdice.coach.hints import Hint
from liarsdice.coach.moments import Moment
from liarsdice.engine.moves import Bid, Liar
from liarsdice.engine.rules import Rules
from liarsdice.text import _, language, pgettext, sentences
from liarsdice.text.players import Players
from liarsdice.text.values import bid_words, goes_wild, move_words, percent

# A call's risk this far above the bid's odds would look like a contradiction, so it is explained.
NOTABLE_GAP = 0.2
# To stay short, a sound player's mix lists only its likeliest moves, and none rarer than RAREST_SHOWN.
MIX_SHOWN = 4
RAREST_SHOWN = 0.03


def hint_words(hint: Hint, rules: Rules) -> str:
    """The hint as a sentence. Its chances are exact, and whatever is an estimate only "seems" so."""
    move = move_words(hint.move, rules)
    return {
        "proved": _("Bid {bid}: your own dice already make it true."),
        "likely": _("Bid {bid}: from your dice, its chance is {chance}."),
        "read": _("Bid {bid}: a bluff on your dice alone, but others seem to hold that face."),
        "bluff": _("Bid {bid} as a bluff: its chance is {chance}, but it seems your best try."),
        "impossible": _("Call Liar: with your dice, the bid is impossible."),
        "unlikely": _("Call Liar: from your dice, the bid’s chance is {chance}."),
        "cornered": _("Call Liar: the bid may be true, but a raise seems worse."),
        "no_raise": _("Call Liar: no higher bid is left."),
        "exact": _("Call {call}: its chance is {chance}, and it seems your best try."),
    }[hint.reason].format(bid=move, call=move, chance=percent(hint.chance))


def moment_title(moment: Moment) -> str:
    return {
        "mistake": _("Round {round}: a bad decision"),
        "got_away": _("Round {round}: a lucky escape"),
        "bad_luck": _("Round {round}: bad luck"),
        "no_way_out": _("Round {round}: no way out"),
        "good_call": _("Round {round}: a good call"),
        "good_bluff": _("Round {round}: a good bluff"),
    }[moment.kind].format(round=moment.judgement.position.round + 1)


def moment_story(moment: Moment, players: Players) -> str:
    """What was played at a key moment, and how it turned out."""
    bid_odds = moment.judgement.bid_odds
    bluffed = bid_odds is not None and bid_odds < 0.5
    finding = {
        "mistake": "",
        "got_away": _("It worked, but another move was much safer."),
        "bad_luck": _("It was a sound bluff, but it was called.")
        if bluffed
        else _("It was sound, and the dice fell badly."),
        "no_way_out": _("It lost, and no other move looked much better."),
        "good_call": _("It was a sound decision, and it paid off."),
        "good_bluff": _("It was a bluff at the right time, and it got through."),
    }[moment.kind]
    return sentences(what_was_played(moment.judgement, players), finding)


def no_moments_words(judged: Sequence[Judgement]) -> str:
    """What a review with no key moments says in their place."""
    return _("No move stood out.") if judged else _("No move was made in a finished round.")


def accuracy_words(accuracy: int | None) -> str:
    """What the figure means, or why there is none."""
    if accuracy is None:
        return _("There was no choice of move to score.")
    return _("How close these moves came to the best.")


def grade_words(judgement: Judgement) -> str:
    return {
        "best": pgettext("a move’s grade", "Best"),
        "sound": pgettext("a move’s grade", "Sound"),
        "mistake": pgettext("a move’s grade", "Mistake"),
    }[judgement.grade]


def odds_words(judgement: Judgement) -> str:
    """What the player's own dice said of the standing bid, and of the new one."""
    standing, new = judgement.standing_odds, judgement.bid_odds
    misled = (
        standing is not None and judgement.position.move == Liar() and judgement.risk > standing + NOTABLE_GAP
    )
    return sentences(
        "" if standing is None else _standing_odds(standing),
        _("But the bidding pointed to that face.") if misled else "",
        "" if new is None else _bid_odds(new),
    )


def risk_words(judgement: Judgement) -> str:
    risk = _("Estimated chance of losing the round: {risk}.", risk=percent(judgement.risk))
    better = "" if judgement.best == judgement.position.move else _better(judgement)
    return sentences(risk, better, risk_notes(judgement))


def risk_notes(judgement: Judgement) -> str:
    """The caveat to show beside the risks of the move made and of the best move."""
    best = judgement.best
    if judgement.bid_odds == 0 and judgement.gap <= AS_GOOD:
        return _("An impossible bid never counts as the best move.")
    if best == judgement.position.move or not isinstance(best, Bid):
        return ""
    # Without this, the bid's low risk could be read as its being likely.
    return _("The safer bid is a bluff.") if Odds(judgement.position.view).at_least(best) < 0.5 else ""


def decision_notes(judgement: Judgement) -> Iterator[str]:
    """What could be known at the time, and what it implied."""
    view = judgement.position.view
    yield odds_words(judgement)
    yield risk_words(judgement)
    mix = judgement.policy
    moves = [
        _("{move} ({chance})", move=move_words(each, view.rules), chance=percent(mix[each]))
        for each in sorted(mix, key=mix.__getitem__, reverse=True)[:MIX_SHOWN]
        if mix[each] >= RAREST_SHOWN
    ]
    if moves and len(mix) > 1:
        yield _("A sound player’s main choices: {moves}.", moves=language().series(moves))


def _standing_odds(chance: float) -> str:
    if chance == 0:
        return _("With this hand, the standing bid was impossible.")
    if chance == 1:
        return _("This hand alone made the standing bid true.")
    return _("From this hand alone, the standing bid’s chance was {chance}.", chance=percent(chance))


def _bid_odds(chance: float) -> str:
    if chance == 0:
        return _("The new bid was a bluff, and impossible.")
    if chance < 0.5:
        return _("The new bid was a bluff, with a chance of {chance}.", chance=percent(chance))
    return _("The new bid’s chance was {chance}.", chance=percent(chance))


def _better(judgement: Judgement) -> str:
    best, risk = judgement.best, percent(judgement.best_risk)
    if isinstance(best, Bid):
        return _("With a bid of {bid} it was {risk}.", bid=bid_words(best), risk=risk)
    call = move_words(best, judgement.position.view.rules)
    return _("With a call of {call} it was {risk}.", call=call, risk=risk)


def what_was_played(judgement: Judgement, players: Players) -> str:
    view, move = judgement.position.view, judgement.position.move
    made, standing = move_words(move, view.rules), view.bidding.standing
    if standing is None:
        return players.say(view.seat, _("You opened with {bid}."), _("{name} opened with {bid}."), bid=made)
    if isinstance(move, Bid) and goes_wild(move, standing):
        forms = (
            pgettext("from a plain bid to a wild one", "You raised {standing} to {bid}."),
            pgettext("from a plain bid to a wild one", "{name} raised {standing} to {bid}."),
        )
    elif isinstance(move, Bid):
        forms = _("You raised {standing} to {bid}."), _("{name} raised {standing} to {bid}.")
    else:
        forms = _("You called {call} on {standing}."), _("{name} called {call} on {standing}.")
    return players.say(view.seat, *forms, standing=bid_words(standing), bid=made, call=made)
