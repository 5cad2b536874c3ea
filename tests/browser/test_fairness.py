"""The dice as players get them: unseeded, from the browser's generator."""

from collections import Counter
from itertools import pairwise, product

from scipy.stats import chisquare

from tests.support.driver import run_python

FACES = range(1, 7)

# Fair dice fail this rarely. At 48,000 dice, a face that comes up a tenth too often fails nearly always.
FALSE_ALARM = 1e-7

ROLL = """
from liarsdice import PRESETS, Game
tables = []
for _ in range(1600):
    game = Game(PRESETS["pub"], list("ABCDEF"))
    game.roll()
    tables.append([game.view(seat).hand for seat in range(6)])
tables
"""


def is_even(outcomes, cells):
    counts = Counter(outcomes)
    assert counts.keys() <= set(cells)
    return chisquare([counts[cell] for cell in cells]).pvalue > FALSE_ALARM


def test_the_dice_are_fair_in_pyodide(visit):
    hands = [hand for table in run_python(visit(), ROLL) for hand in table]
    assert is_even((face for hand in hands for face in hand), FACES)

    # A hand's sum modulo six is even over its values whatever the order of the dice, and says
    # nothing about the next cup's.
    sums = [sum(hand) % 6 for hand in hands]
    assert is_even(list(pairwise(sums))[::2], list(product(range(6), repeat=2)))


def test_the_check_catches_a_loaded_die():
    assert not is_even([*FACES] * 8000 + [6] * 800, FACES)
