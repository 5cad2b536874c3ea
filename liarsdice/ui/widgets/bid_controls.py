"""The bid picker and the call buttons. Each is switched on only if it leads to a legal move."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from liarsdice.bots.odds import Odds
from liarsdice.engine.moves import Bid, Exact, Liar, Move
from liarsdice.engine.view import View
from liarsdice.play import picker
from liarsdice.stored.match import DraftBid
from liarsdice.text import _
from liarsdice.text.values import bid_button, chance_words, face_name, move_words
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, classes, fill, redrawn_alone, tag
from liarsdice.ui.widgets.art import die, icon
from liarsdice.ui.widgets.dice import bid_mark


class BidControls(NamedTuple):
    view: View
    draft: DraftBid | None  # None when it is not this seat's turn, or only calls are left
    pick: Callable[[DraftBid], None]
    play: Callable[[Move], None]
    hint: Callable[[], None] | None = None  # None where there are no hints
    only: Move | None = None  # in the lesson, the one move to make
    odds: bool = False

    def draw(self, controls: Controls) -> Html:
        bidding, draft = self.view.bidding, self.draft
        fewer, more = (draft and picker.stepped(draft, bidding, step) for step in (-1, 1))
        chance, switch = self._chance() if self.odds else None, self._plain_switch(controls)
        calls = [*self._calls(controls)]
        down, up = ["ArrowDown", "ArrowLeft"], ["ArrowUp", "ArrowRight"]
        return tag(
            "section.controls",
            tag(
                "div.stepper",
                self._hint_button(controls),
                self._picking(controls, "step", "fewer", icon("minus"), fewer, down, _("One fewer")),
                redrawn_alone(tag("span.count", draft.bid.count if draft else None, id="count")),
                self._picking(controls, "step", "more", icon("plus"), more, up, _("One more")),
                tag(classes("span.aside", both=chance and switch), chance, switch),
            ),
            tag("div.faces", (self._face(controls, face) for face in bidding.faces())),
            tag(classes("div.calls", three=len(calls) == 3), map(redrawn_alone, calls)),
            aria_label=_("Your move"),
        )

    def _hint_button(self, controls: Controls) -> Html:
        """Draws Hint, or an empty place where there are no hints."""
        if self.hint is None:
            return tag("span")
        act = self.hint if self.view.turn == self.view.seat else None
        return redrawn_alone(controls.button("side", "hint", _("Hint"), act, keys=["h"]))

    def _chance(self) -> Html:
        words = self.draft and chance_words(Odds(self.view).at_least(self.draft.bid))
        return redrawn_alone(tag("span.odds", words, id="odds"))

    def _picking(
        self,
        controls: Controls,
        selector: str,
        id: str,
        label: Child,
        leads_to: DraftBid | None,
        keys: list[str],
        name: str | None,
        pressed: bool | None = None,
    ) -> Html:
        button = controls.button(
            self._highlighted(selector, id),
            id,
            label,
            partial(self.pick, leads_to) if leads_to else None,
            repeatable=True,
            keys=keys,
            aria_label=name,
            aria_pressed=None if pressed is None else str(pressed).lower(),
        )
        return redrawn_alone(button)

    def _face(self, controls: Controls, face: int) -> Html:
        leads_to = self.draft and picker.on_face(self.draft, self.view.bidding, face)
        chosen = self.draft is not None and self.draft.bid.face == face
        return self._picking(
            controls, "face", f"face-{face}", die(face), leads_to, [str(face)], face_name(face), chosen
        )

    def _plain_switch(self, controls: Controls) -> Child:
        bidding, draft = self.view.bidding, self.draft
        if len(bidding.kinds(6)) < 2:
            return None
        plain = draft is not None and draft.bid.plain
        switched = draft and picker.switched(draft, bidding)
        return self._picking(controls, "side.toggle", "plain", _("Plain"), switched, ["p"], None, plain)

    def _calls(self, controls: Controls) -> Iterator[Html]:
        view, bid = self.view, self.draft and self.draft.bid
        yield controls.button(
            self._highlighted("danger", "liar"),
            "liar",
            _("Liar!"),
            self._playing(Liar()),
            keys=["l"],
            about=view,
        )
        if exact := self._playing(Exact()):
            yield controls.button(
                "exact", "exact", move_words(Exact(), view.rules), exact, keys=["e"], about=view
            )
        label = fill(bid_button(bid, view.bidding.standing), bid=bid_mark(bid)) if bid else _("Bid")
        act = self._playing(bid) if bid else None
        yield controls.button(
            self._highlighted("primary", "bid"),
            "bid",
            tag("span", label),
            act,
            keys=["b"],
            about=view,
            data_focus=True,
        )

    def _highlighted(self, selector: str, id: str) -> str:
        """In the lesson, marks the control to tap next."""
        if self.only is None or self.draft is None:
            return selector
        held, wanted = self.draft.bid, self.only
        if not isinstance(wanted, Bid):
            due = "liar"
        elif held.face != wanted.face:
            due = f"face-{wanted.face}"
        else:
            due = "bid" if held == wanted else "more" if held.count < wanted.count else "fewer"
        return classes(selector, pointed=id == due)

    def _playing(self, move: Move) -> Callable[[], None] | None:
        view = self.view
        allowed = view.turn == view.seat and not view.bidding.refusal(move) and self.only in (None, move)
        return partial(self.play, move) if allowed else None
