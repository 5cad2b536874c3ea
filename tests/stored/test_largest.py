"""Whatever the game can write, it can read."""

from dataclasses import replace
from itertools import product
from random import Random
from types import SimpleNamespace

import pytest

from liarsdice import PRESETS, BadSave, Bid, Exact, Game, Rules
from liarsdice.engine import documents, saves
from liarsdice.engine.bidding import Bidding
from liarsdice.engine.documents import MAX_BYTES
from liarsdice.engine.game import state_of
from liarsdice.online.audit import MAX_LOG_BYTES
from liarsdice.online.protocol import messages, wire
from liarsdice.online.protocol.dice import CHAIN_LENGTH
from liarsdice.online.protocol.referee import MAX_DROPS, MAX_KEEPS
from liarsdice.ports import MAX_TEXT, Message
from liarsdice.stored import links
from liarsdice.stored.drill import LENGTH, Drill
from liarsdice.stored.match import Match, RetryPoint
from liarsdice.stored.online import PAGE, TableFile
from liarsdice.stored.replay import Replay
from liarsdice.stored.store import Store
from liarsdice.ui.services.sharing import Sharing
from tests.longest import NAMES, longest_bidding, longest_game
from tests.support.phone import MemoryStorage

BOTS = (None, *["classic"] * 7)
LONGEST = Rules(dice=6, ones="wild_or_plain", hand_bonus="stair", penalty="life", lives=6)
# The other rules cannot lengthen a round's bidding.
BIDDING_RULES = [
    Rules(dice=dice, ones=ones, hand_bonus=bonus)
    for ones, (dice, bonus) in product(
        ("ordinary", "wild", "ladder", "wild_or_plain"), ((6, "none"), (5, "five_alike"), (6, "stair"))
    )
    if (ones, bonus) != ("ordinary", "stair")
]


def read_back(value):
    return type(value).from_document(documents.read(documents.write(value.to_document())))


@pytest.fixture(scope="module")
def longest():
    return state_of(longest_game(LONGEST))


@pytest.mark.parametrize("preset", PRESETS)
def test_the_longest_game_of_a_preset_opens_as_a_save_and_as_a_link(preset):
    game = longest_game(replace(PRESETS[preset], dice=6, forfeit="none"))
    assert state_of(Game.from_json(game.to_json())) == state_of(game)
    document = Replay(state_of(game), BOTS).to_document()
    assert links.unpack(links.pack(document)) == document


def test_the_longest_game_without_calza_opens_as_a_file_and_as_a_link(longest):
    replay = Replay(longest, BOTS)
    assert len(longest.rounds) == 47
    assert len(documents.write(replay.to_document())) < 250_000
    assert read_back(replay) == replay
    assert links.fits(replay.to_document())
    assert links.unpack(links.pack(replay.to_document())) == replay.to_document()


def test_a_second_try_at_the_longest_game_opens(longest):
    match = Match("id", "retry", longest, BOTS, "result", origin=RetryPoint(Replay(longest, BOTS), 0, 0, 0))
    assert read_back(match) == match


def test_a_drill_from_the_longest_games_opens(longest):
    *_, last = (state for state, _ in longest.turns() if state.turn == 0)
    drill = Drill((Replay(last, BOTS),) * LENGTH)
    assert read_back(drill) == drill


def test_a_stored_table_of_the_largest_messages_opens():
    envelope = ".".join("0" * size for size in (64, 128, 12, 12, 4096))
    said = [Message(f"{number:064x}", '"' * MAX_TEXT, envelope) for number in range(11 * PAGE)]
    storage = MemoryStorage()
    TableFile(Store(storage, pytest.fail), "table").append(said)
    assert TableFile(Store(storage, pytest.fail), "table").read() == said


def test_the_limits_hold_an_online_game_that_calza_prolongs_to_the_end_of_every_chain():
    def in_log(body):
        text = wire.write(body)
        content = 4 * -(-(12 + 1 + len(text) + 16) // 3)  # base64 of the nonce, mark, text and tag
        envelope = ".".join("0" * size for size in (64, 128, 12, 12, content))
        return len(documents.write(["0" * 64, text, envelope])) + 1

    head, bid = "0" * 64, Bid(56, 6, plain=True)
    save, log = (
        10_000,
        10_000 + 8 * (MAX_DROPS + MAX_KEEPS) * in_log(messages.Drop(head, (*range(7),), 7, head)),
    )
    for seats in range(2, 9):  # each drop starts new chains
        bids = max(len(longest_bidding(Bidding(rules, (rules.dice,) * seats))) for rules in BIDDING_RULES)
        roll = ["roll", *[[6] * 6] * 8]
        save += CHAIN_LENGTH * len(documents.write([roll, *[saves.move_to_event(bid)] * (bids + 1)]))
        log += CHAIN_LENGTH * (
            (bids + 1) * in_log(messages.Play(head, bid)) + seats * in_log(messages.Show(head, head))
        )
    assert save < MAX_BYTES
    assert log < MAX_LOG_BYTES
    assert 7 * CHAIN_LENGTH < saves.MAX_ROUNDS


def calzas(rounds):
    game = Game(replace(PRESETS["dudo"], dice=1), NAMES[:3], opener=0)
    for _ in range(rounds):
        game.roll([(2,), (2,), (2,)])
        game.play(Bid(3, 2))
        game.play(Exact())
    return game


def test_a_game_of_too_many_rounds_is_neither_written_nor_read(monkeypatch):
    text = calzas(4).to_json()
    monkeypatch.setattr(saves, "MAX_ROUNDS", 3)
    assert len(Game.from_json(calzas(3).to_json()).rounds) == 3
    with pytest.raises(BadSave, match="more than 3 rounds"):
        calzas(4).to_json()
    monkeypatch.setattr(saves, "_read_event", None)  # nothing is replayed
    with pytest.raises(BadSave, match="more than 3 rounds"):
        Game.from_json(text)


def test_a_game_of_too_many_bytes_is_not_written(monkeypatch):
    monkeypatch.setattr(saves, "to_document", lambda _: {"events": " " * MAX_BYTES})
    with pytest.raises(BadSave, match="8 MB"):
        calzas(1).to_json()


@pytest.mark.parametrize(
    ("events", "opens"),
    [("short", True), (Random(1).randbytes(links.MAX_LINK).hex(), False), (" " * MAX_BYTES, False)],
    ids=["short", "too long packed", "too long unpacked"],
)
def test_a_link_is_shared_only_if_it_will_open(events, opens):
    shared, told = [], []
    screens, config = SimpleNamespace(notify=told.append), SimpleNamespace(hidden=())
    device = SimpleNamespace(share=lambda text, _: shared.append(text))
    sharing = Sharing(
        SimpleNamespace(
            screens=screens,
            config=config,
            title="Dice",
            ports=SimpleNamespace(device=device, host=SimpleNamespace(public_url="/")),
        )
    )
    sharing.share_replay({"events": events})
    opened = [links.unpack(link.partition("=")[2]) for link in shared]
    too_long = "This game is too long for a link. Save it as a file instead."
    assert (opened, told) == (([{"events": events}], []) if opens else ([], [too_long]))
