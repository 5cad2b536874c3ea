"""Every hand face up, as at a showdown, in the review and in the help."""

from collections.abc import Mapping

from liarsdice.engine.game import Game
from liarsdice.engine.rules import Rules
from liarsdice.ui.count import Beat, Count
from liarsdice.ui.markup import Html, classes, sentences, spoken, tag
from liarsdice.ui.parts.art import CUP
from liarsdice.ui.parts.dice import face_of, hand_dice
from liarsdice.ui.phrases import Cast
from liarsdice.ui.verdict import verdict
from liarsdice.ui.words import general
from liarsdice.ui.words import table as words


def open_cups(count: Count, cast: Cast, beats: list[Beat], badges: Mapping[int, Html] | None = None) -> Html:
    """The hands with `beats` counted so far. `badges` go at the end of their seats' rows."""
    finished = count.finished
    roles = {finished.bidder: words.ROLE_BID, finished.caller: words.ROLE_CALLED}
    rows = []
    for seat in count.order:
        places = [beat.place for beat in beats if beat.seat == seat]
        score = count.scores[seat]
        bonus = words.BONUS[score.bonus].format(count=score.worth) if score.bonus and None in places else ""
        dice = hand_dice(finished.hands[seat], [place for place in places if place is not None], count.wild)
        rows.append(
            tag(
                classes("li", bonus=bonus),
                face_of(cast, seat),
                tag("span.who", tag("strong", cast.name(seat)), tag("small", roles.get(seat, ""))),
                tag("span.dice", dice, CUP, role="group", aria_label=spoken(cast.say(words.DICE_OF, seat))),
                tag("span.change", (badges or {}).get(seat)),
                tag("em", bonus) if bonus else None,
            )
        )
    return tag(f"ul.open-cups.rows-{len(rows)}", rows)


def tally_words(count: Count) -> str:
    """How the total came about."""
    scores = count.scores.values()
    if any(score.bonus for score in scores):
        return words.FOUND_WITH_BONUS
    face, wilds = count.finished.bid.face, sum(score.wilds for score in scores)
    if not wilds:
        return words.FOUND.format(faces=general.FACE_NAMES[face])
    dice = general.OF_FACE[face].of(sum(score.matching for score in scores))
    return words.FOUND_WITH_WILDS.pick(wilds).format(dice=dice, count=wilds)


def round_summary(game: Game, index: int, rules: Rules, cast: Cast) -> Html:
    """A finished round's total and verdict, as one paragraph."""
    headline, consequences = verdict(game, index, rules, cast)
    return tag("p", sentences(words.TOTAL_IS.format(total=game.rounds[index].total), headline, *consequences))
