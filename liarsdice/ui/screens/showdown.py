"""Cups lift, the dice are counted one by one, and only then comes the verdict."""

from collections.abc import Callable

from liarsdice.ui import lesson, talk
from liarsdice.ui.controls import Controls
from liarsdice.ui.count import Count, seats_ending_with
from liarsdice.ui.dealer import Dealer
from liarsdice.ui.markup import Child, Html, classes, fill, sentences, tag
from liarsdice.ui.parts.art import die
from liarsdice.ui.parts.dice import bid_mark
from liarsdice.ui.parts.open_cups import open_cups, tally_words
from liarsdice.ui.phrases import move_words
from liarsdice.ui.verdict import verdict
from liarsdice.ui.words import lesson as lesson_words
from liarsdice.ui.words import players
from liarsdice.ui.words import table as words

LIFT_MS = 1300
BEAT_MS = 420
LONGEST_COUNT_MS = 3400  # a big table counts faster
SUSPENSE_MS = 700
LAST_VERDICT_MS = 8000
SHORTEST_LAST_VERDICT_MS = 900


class ShowdownPhase:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer, self._session = dealer, dealer.session
        self._counted: tuple[tuple[str, int], int] = ("", 0), 0

    def draw(self, controls: Controls, spectator: Callable[[], Child], leave: Callable[[], None]) -> Child:
        match = self._dealer.match
        count = self._count()
        if match.phase == "counting":
            return self._counting(controls, count)
        if lesson.finished(match):
            label, act = lesson_words.FINISH, leave
        elif match.game.over:
            label, act = words.SEE_RESULT, self._dealer.show_result
            pause = max(SHORTEST_LAST_VERDICT_MS, self._session.pause(LAST_VERDICT_MS))
            controls.after(("result", match.id), pause, self._guarded(act))
        else:
            label, act = words.NEXT_ROUND, self._dealer.next_round
        advance = controls.button("primary", "advance", label, act, keys=["n"], data_focus=True)
        watching = match.people_are_out and not match.game.over
        return [self.settled(), tag("footer", advance, spectator() if watching else None)]

    def settled(self) -> Html:
        """The last round with its verdict."""
        match, cast, count = self._dealer.match, self._dealer.cast, self._count()
        game, rules = match.game, self._session.shown(match.game.rules)
        headline, consequences = verdict(game, len(game.rounds) - 1, rules, cast)
        sipping = rules.forfeit == "sip" and count.finished.losers
        return self._table(
            "settled",
            open_cups(count, cast, count.beats, self._badges(count)),
            tally_words(count),
            count.finished.total,
            tag("h2", headline),
            tag("p.cost", sentences(*consequences)),
            tag("p.guide", lesson.guidance(match)) if match.kind == "lesson" else self._remark(),
            tag("p.quiet.drink", words.ANY_DRINK) if sipping else None,
        )

    def _count(self) -> Count:
        match = self._dealer.match
        return Count(match.game.rules, match.game.rounds[-1], seats_ending_with(match.you, len(match.seats)))

    def _counting(self, controls: Controls, count: Count) -> Child:
        match = self._dealer.match
        showdown = match.id, len(match.game.rounds)
        shown = self._counted[1] if self._counted[0] == showdown else 0

        def count_one() -> None:
            self._counted = showdown, shown + 1
            self._session.cue("tick")

        if self._session.settings.speed == "instant" or shown == len(count.beats):
            pause, step = SUSPENSE_MS + LIFT_MS * (not shown), self._guarded(self._dealer.give_verdict)
        else:
            pause, step = min(BEAT_MS, LONGEST_COUNT_MS // len(count.beats)) if shown else LIFT_MS, count_one
        controls.after((showdown, shown), self._session.pause(pause), step)
        beats = count.beats[:shown]
        skip = controls.button(
            "secondary.anywhere",
            "advance",
            words.SKIP_COUNT,
            self._dealer.give_verdict,
            keys=["n"],
            data_focus=True,
        )
        cups = open_cups(count, self._dealer.cast, beats)
        return [
            self._table("counting", cups, words.COUNTING, sum(beat.adds for beat in beats)),
            tag("footer", skip),
        ]

    def _table(self, state: str, cups: Html, caption: str, total: int, *verdict_lines: Child) -> Html:
        game = self._dealer.match.game
        finished = game.rounds[-1]
        called = self._dealer.cast.say(
            words.CALLED, finished.caller, call=move_words(finished.call, game.rules)
        )
        number, claimed = tag("span", total, id=f"total-{total}"), finished.bid.count
        score: Child = fill(words.TOTAL, total=number, count=claimed)
        if total > claimed:
            score = [number, " ", tag("small", words.BID_WAS.format(count=claimed))]
        return tag(
            f"div.felt.{state}",
            tag("div.called", tag("p.claim", called), tag("p.standing", bid_mark(finished.bid))),
            cups,
            tag("div.verdict", tag("p.claim", caption), tag("p.total", score), verdict_lines),
        )

    def _badges(self, count: Count) -> dict[int, Html]:
        """What each seat lost or gained, with the die itself leaving the table."""
        game, finished = self._dealer.match.game, count.finished
        badges = {}
        for seat in count.order:
            hand = finished.hands[seat]
            change = -(seat in finished.losers) if game.lives else game.dice_left[seat] - len(hand)
            if change:
                token = tag("span.stock.lives", tag("i")) if game.lives else die(max(hand))
                number = tag("b", f"{change:+}".replace("-", "−"))
                good = change > 0 or game.rules.penalty == "others_shed"
                badges[seat] = tag(
                    classes("span.badge", good=good, gain=change > 0), number, token, aria_hidden="true"
                )
        return badges

    def _remark(self) -> Child:
        match = self._dealer.match
        finished = match.game.rounds[-1]
        speaker = next((seat for seat in (finished.caller, finished.bidder) if match.seats[seat]), None)
        if speaker is None:
            return None
        line = talk.on_verdict(len(match.game.rounds), finished, speaker)
        return tag("p.quiet.said", fill(players.SAYS, name=self._dealer.cast.name(speaker), words=line))

    def _guarded(self, step: Callable[[], None]) -> Callable[[], None]:
        """For a step that puts a new button under a finger that may be on its way down."""

        def take() -> None:
            self._session.stage.guard()
            step()

        return take
