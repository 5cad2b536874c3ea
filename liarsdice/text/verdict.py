"""What is said when a round or the game is settled."""

from collections.abc import Iterator
from typing import NamedTuple

from liarsdice.bots.odds import was_bluff
from liarsdice.engine.bidding import Bidding
from liarsdice.engine.costs import Cost
from liarsdice.engine.moves import Liar
from liarsdice.engine.rounds import Round
from liarsdice.engine.rules import Rules
from liarsdice.engine.standings import Standing
from liarsdice.engine.view import PublicView
from liarsdice.text import _, language, ngettext, pgettext, sentences
from liarsdice.text.players import Players, quoted
from liarsdice.text.reasons import bonus_words, miss_words, ones_words


class Verdict(NamedTuple):
    headline: str
    consequences: list[str]
    forfeit: str  # in the table's own words, which need not end a sentence


MOST_NAMED = 3  # winners in a headline


def verdict(view: PublicView, index: int, rules: Rules, players: Players) -> Verdict:
    """The words for the result of round `index`. `rules` are the game's, less any sips that are hidden."""
    finished, cost = view.rounds[index], view.costs[index]
    emptied = _emptied(view, cost.emptied, players)
    consequences = [*_costs(finished, cost, rules, players), *emptied]
    return Verdict(_headline(view, finished, players), consequences, _forfeit(finished, rules, players))


def round_summary(view: PublicView, index: int, rules: Rules, players: Players) -> str:
    headline, consequences, forfeit = verdict(view, index, rules, players)
    finished = view.rounds[index]
    bidding = Bidding(rules, finished.dice, finished.palifico)
    return sentences(
        ones_words(rules, finished.bid, finished.palifico),
        *dict.fromkeys(bonus_words(bidding.score(hand, finished.bid)) for hand in finished.hands),
        _("The total is {total}.", total=finished.total),
        headline,
        miss_words(rules, finished),
        *consequences,
        forfeit,
    )


def outcome(view: PublicView, players: Players) -> str:
    """Who won the game, or who lost it where everyone else wins."""
    winners, last = view.winners, view.standings[len(view.winners)]
    if len(winners) == 1:
        return players.say(winners[0], _("You win!"), _("{name} wins!"))
    if view.rules.short:
        if players.you in winners:
            return _("You share the win!")
        if len(winners) > MOST_NAMED:
            return ngettext("{count} player shares the win!", "{count} players share the win!", len(winners))
        return _("{names} share the win!", names=language().series([*map(players.name, winners)]))
    if players.you is not None and players.you in winners:
        # A player whose last opponent leaves wins with dice still in the cup.
        return _("You win!") if view.dice_left[players.you] else _("You got out safe!")
    if last.fate == "left":
        return players.say(last.seat, _("You left the game."), _("{name} left the game."))
    return players.say(last.seat, _("You are left holding the dice."), _("{name} is left holding the dice."))


def fate_words(standing: Standing) -> str:
    return {
        "winner": pgettext("how a player finished", "Winner"),
        "holding": pgettext("how a player finished", "Lost"),
        "playing": _("Still in"),
        "left": _("Left the game"),
        "safe": _("Safe in round {number}", number=standing.rounds),
        "out": _("Out in round {number}", number=standing.rounds),
    }[standing.fate]


def _headline(view: PublicView, finished: Round, players: Players) -> str:
    caller, right = finished.caller, finished.call_was_right
    if isinstance(finished.call, Liar) and right:
        if was_bluff(view, finished, finished.bidder, finished.bid):
            return players.say(finished.bidder, _("You were bluffing."), _("{name} was bluffing."))
        return players.say(finished.bidder, _("Your bid was false."), _("{name}’s bid was false."))
    if isinstance(finished.call, Liar):
        return players.say(caller, _("You were wrong to call."), _("{name} was wrong to call."))
    if right:
        return players.say(caller, _("You were exactly right!"), _("{name} was exactly right!"))
    return players.say(caller, _("You were wrong: not exact."), _("{name} was wrong: not exact."))


def _emptied(view: PublicView, seats: tuple[int, ...], players: Players) -> Iterator[str]:
    """Says who has no dice left. After one round they are either all safe or all out."""
    safe = bool(seats) and view.standing(seats[0]).won
    if players.you in seats:
        yield _("You are safe.") if safe else _("You are out.")
    if others := [players.name(seat) for seat in seats if seat != players.you]:
        names, count = language().series(others), len(others)
        if safe:
            yield ngettext("{names} is safe.", "{names} are safe.", count, names=names)
        else:
            yield ngettext("{names} is out.", "{names} are out.", count, names=names)


def _costs(finished: Round, cost: Cost, rules: Rules, players: Players) -> Iterator[str]:
    caller = finished.caller
    if len(finished.losers) == 1:
        yield from _losers_costs(finished.losers[0], cost, rules, players)
    elif finished.losers:
        yield _("Everyone else loses a life.") if cost.lives else _("Everyone else loses a die.")
        if rules.forfeit == "sip":
            yield _("Everyone who lost takes a sip.")
    elif cost.dice[caller]:
        yield players.say(caller, _("You win back a die."), _("{name} wins back a die."))
    else:
        yield players.say(caller, _("Your cup is already full."), _("{name}’s cup is already full."))


def _losers_costs(loser: int, cost: Cost, rules: Rules, players: Players) -> Iterator[str]:
    lost = -cost.dice[loser]
    if lost == 1 and rules.forfeit == "sip":
        yield players.say(
            loser, _("You lose a die and take a sip."), _("{name} loses a die and takes a sip.")
        )
        return
    if cost.lives:
        yield players.say(loser, _("You lose a life."), _("{name} loses a life."))
    elif not lost:
        yield players.say(loser, _("Everyone but you sheds a die."), _("Everyone but {name} sheds a die."))
    elif loser == players.you:
        yield ngettext("You lose a die.", "You lose {count} dice.", lost)
    else:
        yield ngettext("{name} loses a die.", "{name} loses {count} dice.", lost, name=players.name(loser))
    if rules.forfeit == "sip":
        yield players.say(loser, _("You take a sip."), _("{name} takes a sip."))


def _forfeit(finished: Round, rules: Rules, players: Players) -> str:
    if rules.forfeit != "custom" or not finished.losers:
        return ""
    forfeit = quoted(rules.forfeit_text)
    if len(finished.losers) > 1:
        return _("The losers’ forfeit: {forfeit}", forfeit=forfeit)
    forms = _("Your forfeit: {forfeit}"), _("{name}’s forfeit: {forfeit}")
    return players.say(finished.losers[0], *forms, forfeit=forfeit)
