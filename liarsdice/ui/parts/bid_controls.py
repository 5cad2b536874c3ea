"""The picker and the calls. Each control is live only if the legality check says that it may be."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from liarsdice.bots.odds import Odds
from liarsdice.engine.moves import Bid, Exact, Liar, Move
from liarsdice.engine.view import View
from liarsdice.ui.controls import Controls
from liarsdice.ui.markup import Child, Html, classes, fill, tag
from liarsdice.ui.parts.art import die, icon
from liarsdice.ui.parts.dice import bid_mark
from liarsdice.ui.phrases import percent
from liarsdice.ui.picker import Picker
from liarsdice.ui.words import general
from liarsdice.ui.words import table as words


class BidControls(NamedTuple):
    view: View
    picker: Picker | None  # None when it is not this seat's turn, or only calls are left
    pick: Callable[[Picker], None]
    play: Callable[[Move], None]
    hint: Callable[[], None] | None
    only: Move | None = None  # in the lesson, the one move to make

    def draw(self, controls: Controls) -> Html:
        bidding, picker = self.view.bidding, self.picker
        fewer, more = (picker and picker.stepped(bidding, step) for step in (-1, 1))
        return tag(
            classes("section.controls", waiting=self.view.turn != self.view.seat),
            tag(
                "div.stepper",
                controls.button("side", "hint", words.HINT, self.hint, keys=["h"]),
                self._picking(
                    controls, "step", "fewer", icon("minus"), fewer, ["ArrowDown", "ArrowLeft"], words.FEWER
                ),
                tag("span.count", picker.bid.count if picker else None),
                self._picking(
                    controls, "step", "more", icon("plus"), more, ["ArrowUp", "ArrowRight"], words.MORE
                ),
                self._plain_switch(controls),
            ),
            tag("div.faces", (self._face(controls, face) for face in bidding.faces())),
            tag("div.calls", self._calls(controls)),
            aria_label=words.YOUR_MOVE,
        )

    def odds(self) -> Iterator[Html]:
        odds, standing = Odds(self.view), self.view.bidding.standing
        if standing:
            yield tag("span", words.STANDING_ODDS.format(chance=percent(odds.at_least(standing))))
        if self.picker:
            sentence = words.PICKER_ODDS if standing else words.OPENING_ODDS
            yield tag("span", sentence.format(chance=percent(odds.at_least(self.picker.bid))))

    def _picking(
        self,
        controls: Controls,
        spec: str,
        id: str,
        label: Child,
        leads_to: Picker | None,
        keys: list[str],
        name: str | None,
        pressed: bool | None = None,
    ) -> Html:
        return controls.button(
            self._pointed(spec, id),
            id,
            label,
            partial(self.pick, leads_to) if leads_to else None,
            repeatable=True,
            keys=keys,
            aria_label=name,
            aria_pressed=None if pressed is None else str(pressed).lower(),
        )

    def _face(self, controls: Controls, face: int) -> Html:
        lowest = self.picker and self.picker.on_face(self.view.bidding, face)
        name = general.FACE_NAMES[face]
        if lowest:
            name = words.FACE_FROM.format(faces=name, count=lowest.bid.count)
        caption: Child = words.FROM_COUNT.format(count=lowest.bid.count) if lowest else None
        if self.picker and not lowest and self.view.palifico:
            caption = icon("lock")
        chosen = self.picker is not None and self.picker.bid.face == face
        label = [die(face), tag("small", caption)]
        return self._picking(controls, "face", f"face-{face}", label, lowest, [str(face)], name, chosen)

    def _plain_switch(self, controls: Controls) -> Child:
        bidding, picker = self.view.bidding, self.picker
        if len(bidding.kinds(6)) < 2:
            return None
        plain = picker is not None and picker.bid.plain
        switched = picker and picker.switched(bidding)
        return self._picking(controls, "side.toggle", "plain", words.PLAIN, switched, ["p"], None, plain)

    def _calls(self, controls: Controls) -> Iterator[Html]:
        view, bid = self.view, self.picker and self.picker.bid
        yield controls.button(
            self._pointed("danger", "liar"), "liar", words.LIAR, self._playing(Liar()), keys=["l"]
        )
        if exact := self._playing(Exact()):
            yield controls.button(
                "exact", "exact", general.EXACT_CALLS[view.rules.exact_call], exact, keys=["e"]
            )
        label = fill(words.BID, bid=bid_mark(bid)) if bid else words.BID_NOTHING
        act = self._playing(bid) if bid else None
        yield controls.button(
            self._pointed("primary", "bid"), "bid", tag("span", label), act, keys=["b"], data_focus=True
        )

    def _pointed(self, spec: str, id: str) -> str:
        """In the lesson, marks the control to tap next."""
        if self.only is None or self.picker is None:
            return spec
        held, wanted = self.picker.bid, self.only
        if not isinstance(wanted, Bid):
            due = "liar"
        elif held.face != wanted.face:
            due = f"face-{wanted.face}"
        else:
            due = "bid" if held == wanted else "more" if held.count < wanted.count else "fewer"
        return classes(spec, pointed=id == due)

    def _playing(self, move: Move) -> Callable[[], None] | None:
        view = self.view
        allowed = view.turn == view.seat and not view.bidding.refusal(move) and self.only in (None, move)
        return partial(self.play, move) if allowed else None
