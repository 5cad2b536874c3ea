"""The tray at a showdown: first while the dice are counted, and then with the verdict."""

from collections.abc import Callable

from liarsdice.engine.rules import Rules
from liarsdice.play.showdown import Showdown
from liarsdice.play.table_view import TableView
from liarsdice.text import _, sentences, table_talk
from liarsdice.text.reasons import bonus_words, miss_words, total_words, wilds_words
from liarsdice.text.short_names import with_short_names
from liarsdice.text.values import move_words
from liarsdice.text.verdict import verdict
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, classes, patchable, tag

# Lengths of text, in characters. Past ROOMY the smallest tray has no room for table talk, and past FULL it
# needs smaller type.
ROOMY, FULL = 125, 150


def counting_tray(
    controls: Controls, view: TableView, showdown: Showdown, go_on: Callable[[], None]
) -> Child:
    finished = showdown.finished
    forms = _("You called {call}."), _("{name} called {call}.")
    called = view.players.say(finished.caller, *forms, call=move_words(finished.call, view.public.rules))
    bonuses = (step.seat for step in showdown.steps[: view.counted] if step.place is None)
    reasons = sentences(*dict.fromkeys(bonus_words(showdown.scores[seat]) for seat in bonuses))
    skip = controls.button(
        "secondary.anywhere", "advance", _("Skip the count"), go_on, keys=["n"], data_focus=True
    )
    return [
        patchable(
            tag("div.words", tag("h2", called), tag("p.why", reasons or _("Counting…")), id="counting")
        ),
        tag("div.onward", patchable(skip)),
    ]


def verdict_words(view: TableView, showdown: Showdown, rules: Rules, chatty: bool = True) -> Html:
    """Says who lost, what it cost and why. A computer's remark is added if there is room."""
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
    drink = _("Any drink counts, water too.") if rules.forfeit == "sip" and finished.losers else ""
    said = _remark(view, showdown) if chatty and not guide else ""
    needed = len(why + cost + forfeit + drink)
    return tag(
        classes("div.words.verdict", wordy=needed > FULL - 40, crammed=needed > FULL),
        tag("h2", headline),
        tag("p.cost", _sentence_spans(consequences)),
        tag("p.forfeit", forfeit) if forfeit else None,
        tag("p.why", _sentence_spans([*reasons, drink])),
        tag("p.guide", guide) if guide else None,
        tag(classes("p.said", spare=needed + len(said) > ROOMY), said) if said and needed < FULL else None,
        id="verdict",
    )


def _sentence_spans(lines: list[str]) -> Html:
    """Wraps each sentence in a span, so that lines break between sentences where they can."""
    return Html(sentences(*(tag("span", line) for line in lines if line)))


def _remark(view: TableView, showdown: Showdown) -> str:
    finished, players = showdown.finished, view.players
    for seat in (finished.caller, finished.bidder):
        if character := players.characters[seat]:
            line = table_talk.on_verdict(character, len(view.public.rounds), finished, seat)
            return _("{name}: “{words}”", name=players.name(seat), words=line) if line else ""
    return ""
