"""The tray at a showdown: first while the cups are lifted, and then with the verdict."""

from collections.abc import Callable

from liarsdice.engine.rules import Rules
from liarsdice.play.showdown import Showdown
from liarsdice.play.table_view import TableView
from liarsdice.text import _, sentences
from liarsdice.text.players import Players
from liarsdice.text.reasons import bonus_words, miss_words, total_words, wilds_words
from liarsdice.text.short_names import width, with_short_names
from liarsdice.text.values import move_words
from liarsdice.text.verdict import verdict
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, redrawn_alone, tag
from liarsdice.ui.services.count_words import need_words
from liarsdice.ui.widgets.art import BONUS_DIE

# Lengths of text, in characters. Past ROOMY the smallest tray needs short names, and past WORDY smaller type.
ROOMY, WORDY = 125, 110


def counting_tray(
    controls: Controls, view: TableView, showdown: Showdown, go_on: Callable[[], None]
) -> Child:
    skip = controls.button(
        "link.anywhere", "advance", _("Skip the count"), go_on, keys=["n"], data_focus=True
    )
    return [counting_words(view, showdown), tag("div.onward.skip", redrawn_alone(skip))]


def counting_words(view: TableView, showdown: Showdown, room: float = 0) -> Html:
    """Says who called, then how many dice are still needed, and explains each bonus as it is uncovered.

    A long name is shortened unless the headline fits in `room`, in ems.
    """
    finished, tally = showdown.finished, view.tally
    forms = _("You called {call}."), _("{name} called {call}.")
    call = move_words(finished.call, view.public.rules)

    def headline_for(players: Players) -> str:
        return need_words(tally, players) if tally.lifted else players.say(finished.caller, *forms, call=call)

    fits = room and width(headline_for(view.players)) <= room
    headline = headline_for(view.players if fits else with_short_names(view.players))
    reasons = sentences(*dict.fromkeys(bonus_words(showdown.scores[seat]) for seat in tally.lifted))
    # A new id starts the headline's animation. The one that decides the round waits for the dice to land.
    step = "all" if not tally.lifted else tally.needed if tally.call_is_right is None else "decided"
    return redrawn_alone(
        tag(
            "div.words.count",
            tag("h2", headline, id=f"need-{step}"),
            tag("p.lucky", BONUS_DIE, " ", reasons) if reasons else None,
            id="counting",
        )
    )


def _tray_size(headline: str, cost: str, forfeit: str, why: str) -> str:
    return "wordy" if len(cost + forfeit + why) > WORDY else ""


def verdict_words(
    view: TableView, showdown: Showdown, rules: Rules, size: Callable[[str, str, str, str], str] = _tray_size
) -> Html:
    """Says who lost, what it cost and why. `size` gives the class for type that is small enough, if any."""
    finished, scores, players = showdown.finished, showdown.scores.values(), view.players
    bonuses = dict.fromkeys(filter(None, map(bonus_words, scores)))
    wilds = "" if bonuses else wilds_words(sum(score.wilds for score in scores))
    reasons = [*bonuses, total_words(finished), wilds, miss_words(rules, finished)]
    why = sentences(*reasons)
    headline, consequences, forfeit = verdict(view.public, -1, rules, players)
    if len(sentences(headline, why, *consequences, forfeit)) > ROOMY:
        headline, consequences, forfeit = verdict(view.public, -1, rules, with_short_names(players))
    cost = sentences(*consequences)
    guide = view.lesson.guide if view.lesson else ""
    first_loss = finished.losers and not any(earlier.losers for earlier in view.public.rounds[:-1])
    first_sip = rules.forfeit == "sip" and first_loss and view.phase != "result"
    drink = _("Any drink counts, water too.") if first_sip else ""
    smaller = size(headline, cost, forfeit, why + drink)
    return tag(
        f"div.words.verdict.{smaller}" if smaller else "div.words.verdict",
        tag("h2", headline),
        tag("p.cost", _sentence_spans(consequences)),
        tag("p.forfeit", forfeit) if forfeit else None,
        tag("p.why", _sentence_spans([*reasons, drink])),
        tag("p.guide", guide) if guide else None,
        id="verdict",
    )


def _sentence_spans(lines: list[str]) -> Html:
    """Wraps each sentence in a span, so that lines break between sentences where they can."""
    return Html(sentences(*(tag("span", line) for line in lines if line)))
