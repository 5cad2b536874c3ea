"""A chart of what each player held, round by round: one row of columns a player."""

from liarsdice.engine.view import PublicView
from liarsdice.text import _, language
from liarsdice.text.players import Players
from liarsdice.ui.core.markup import Child, Html, classes, tag


def held_by_round(game: PublicView, seat: int) -> list[int]:
    """Dice, or lives where dice are kept, at the start of each round and at the end."""
    first = game.rules.lives if game.lives else game.starting_dice[seat]
    return [first, *((cost.lives_left or cost.dice_left)[seat] for cost in game.costs)]


def chart(game: PublicView, players: Players, current_round: int) -> Child:
    """Draws the chart, or nothing if the game ended before any round was finished."""
    if not game.rounds:
        return None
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
            aria_label=_(
                "{name}: {numbers}.", name=players.name(seat), numbers=language().series([*map(str, held)])
            ),
        )
        return tag(classes("li", winner=seat in game.winners), tag("strong", players.name(seat)), svg)

    ends = tag("span", _("Round 1")), tag("span", _("End of round {number}", number=len(game.rounds)))
    return tag("ul.chart", map(row, range(len(game.names))), tag("li.axis", ends, aria_hidden="true"))
