"""A chart of what each player held, round by round: one row of columns a player."""

from liarsdice.engine.game import Game
from liarsdice.ui.markup import Html, classes, spoken, tag
from liarsdice.ui.phrases import Cast, listed
from liarsdice.ui.words import review as words


def held_by_round(game: Game, seat: int) -> list[int]:
    """Dice, or lives where dice are kept, at the start of each round and at the end."""
    if not game.lives:
        return [*(len(finished.hands[seat]) for finished in game.rounds), game.dice_left[seat]]
    held = [game.rules.lives]
    for finished in game.rounds:
        held.append(held[-1] - (seat in finished.losers))
    return held


def chart(game: Game, cast: Cast, current_round: int) -> Html:
    most = game.rules.lives if game.lives else game.rules.dice

    def row(seat: int) -> Html:
        held = held_by_round(game, seat)
        # A column is a stack of blocks, one for each die. Two paths draw them all, however long the game.
        blocks = [
            "".join(f"M{x}.1 {most - y}h.8v-.8h-.8z" for y in range(size)) for x, size in enumerate(held)
        ]
        svg = tag(
            "svg",
            tag("path", d="".join(blocks)),
            tag("path.current", d=blocks[current_round]),
            viewBox=f"0 0 {len(held)} {most}",
            preserveAspectRatio="none",
            role="img",
            aria_label=words.CHART_ROW.format(name=spoken(cast.name(seat)), numbers=listed(map(str, held))),
        )
        return tag(classes("li", winner=seat in game.winners), tag("strong", cast.name(seat)), svg)

    ends = tag("span", words.CHART_START), tag("span", words.CHART_END.format(number=len(game.rounds)))
    return tag("ul.chart", map(row, range(len(game.names))), tag("li.axis", ends, aria_hidden="true"))
