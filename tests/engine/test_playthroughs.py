"""One readable game for each preset. The dice and moves are read from its file; the rest must follow."""

import re
from pathlib import Path

import pytest

from liarsdice import PRESETS, Game
from tests.strategies import NAMES

PLAYERS = NAMES[:3]


def by_seat(values):
    return ", ".join(f"{name} {value}" for name, value in zip(PLAYERS, values, strict=True))


def describe_roll(game):
    hands = ("".join(map(str, game.view(seat).hand)) or "-" for seat in range(len(PLAYERS)))
    return f"\nRound {len(game.rounds) + 1}{' (palifico)' * game.view(0).palifico}: {by_seat(hands)}"


def describe_turn(game, move):
    legal = game.legal_moves()
    return f"  {PLAYERS[game.turn] + ':':4} {move!s:12} one of {len(legal)}, from {legal[0]} to {legal[-1]}"


def describe_showdown(game):
    last = game.rounds[-1]
    losers = " and ".join(PLAYERS[seat] for seat in last.losers) or "nobody"
    lives = f" Lives: {by_seat(game.lives)}." if game.lives else ""
    return f"  Total {last.total}, lost by {losers}. Dice: {by_seat(game.dice_left)}.{lives}"


def retell(preset, script):
    game = Game(PRESETS[preset], PLAYERS, opener=0)
    yield f"Rules: {preset}. Beside each move are the legal moves at that turn."
    for line in script.splitlines():
        if line.startswith("Round"):
            game.roll(
                [[int(face) for face in re.findall(r"\d", cup)] for cup in line.split(":")[1].split(",")]
            )
            yield describe_roll(game)
        elif turn := re.match(r"  \w+: +(.+?) +one of", line):
            move = {str(move): move for move in game.legal_moves()}[turn[1]]
            yield describe_turn(game, move)
            game.play(move)
            if game.turn is None:
                yield describe_showdown(game)
    assert game.over
    yield f"\nWon by {' and '.join(PLAYERS[seat] for seat in game.winners)}."


@pytest.mark.parametrize("preset", PRESETS)
def test_the_playthrough_is_what_the_engine_does(preset):
    script = (Path(__file__).parent / "playthroughs" / f"{preset}.txt").read_text(encoding="utf-8")
    assert "\n".join(retell(preset, script)) + "\n" == script
