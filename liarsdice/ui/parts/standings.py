"""Who won, how the others fared, and what the game cost each of them."""

from liarsdice.engine.game import Game
from liarsdice.engine.rules import Rules
from liarsdice.ui.markup import Html, classes, tag
from liarsdice.ui.parts.dice import face_of
from liarsdice.ui.phrases import Cast
from liarsdice.ui.words import table as words

CONFETTI = 30


def standings(game: Game, rules: Rules, cast: Cast) -> Html:
    rounds_played = [sum(bool(r.hands[seat]) for r in game.rounds) for seat in range(len(game.names))]
    early_is_good = rules.penalty == "others_shed"

    def place(seat: int) -> tuple[bool, int]:
        return seat not in game.winners, rounds_played[seat] * (1 if early_is_good else -1)

    def row(seat: int) -> Html:
        if game.dice_left[seat]:
            fate = words.LOSER if early_is_good else words.WINNER
        else:
            fate = (words.SAFE_IN_ROUND if early_is_good else words.OUT_IN_ROUND).format(
                number=rounds_played[seat]
            )
        lost = sum(seat in finished.losers for finished in game.rounds)
        forfeits = {"sip": words.SIP_COUNT, "custom": words.FORFEIT_COUNT}.get(rules.forfeit)
        return tag(
            classes("li", winner=seat in game.winners),
            face_of(cast, seat),
            tag("span.who", tag("strong", cast.name(seat)), " ", tag("small", fate)),
            tag("span", forfeits.of(lost)) if forfeits else None,
        )

    return tag(
        "ol.standings", map(row, sorted(range(len(game.names)), key=place)), aria_label=words.STANDINGS
    )


def confetti() -> Html:
    return tag("div.confetti", [tag("i")] * CONFETTI, aria_hidden="true")
