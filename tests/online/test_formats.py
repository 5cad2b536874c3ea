import json
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from liarsdice import PRESETS, BadSave, Bid, Game
from liarsdice.online import check_log
from liarsdice.online.audit import referee_again
from liarsdice.online.protocol import messages as said
from liarsdice.online.protocol import wire
from liarsdice.online.protocol.link import BadLink, TableLink
from liarsdice.ports import Message
from liarsdice.publish import node
from liarsdice.publish.paths import SITE
from liarsdice.stored.evening import Person
from liarsdice.stored.links import read_fragment
from liarsdice.stored.online import MOST_TABLES, Page, SavedResults, SavedSeat, read_messages
from tests.online.room import Room
from tests.support.network import RELAYS
from tests.support.phone import MemoryStorage

FIXTURES = Path(__file__).parents[1] / "fixtures"


def fixture(name):
    return json.loads((FIXTURES / f"{name}.json").read_text())


@pytest.mark.parametrize(
    ("name", "kind"), [("place-2", SavedSeat), ("messages-1", Page), ("results-1", SavedResults)]
)
def test_a_fixture_is_written_back_unchanged(name, kind):
    assert json.loads(json.dumps(kind.from_document(fixture(name)).to_document())) == fixture(name)


def test_a_stored_table_opens_whole_with_no_relay_to_help():
    table = TableLink.read(fixture("place-1")["code"]).name
    items = {f"online-place:{table}": fixture("place-1"), f"online-log:{table}:000000": fixture("messages-1")}
    storage = MemoryStorage({f"liarsdice:{name}": json.dumps(value) for name, value in items.items()})
    room = Room()
    bo = room.open(f"#table={fixture('place-1')['code']}", storage)
    room.wait(300)
    room.tap(bo, "See who won")
    assert "Ann wins" in bo.text
    room.tap(bo, "Review")
    assert bo.control("Check the game")
    room.tap(bo, "Back", "Play again")
    assert "Ann 1 point" in bo.text
    room.wait(8000)
    room.tap(bo, "Carry on as host")
    cy = room.sit(room.open(f"#table={fixture('place-1')['code']}"), "Cy")
    room.wait(5000)
    assert "Ann 1 point" in room.reload(cy).text


def test_a_damaged_page_is_set_aside_and_the_relays_make_it_good():
    room = Room()
    ann, _ = room.game("Ann", "Bo")
    dice = ann.dice
    ann.storage.items[next(name for name in ann.storage.items if "online-log" in name)] = "{"
    assert room.reload(ann).dice == dice
    assert any(name.startswith("liarsdice:aside:") for name in ann.storage.items)


def test_only_the_latest_tables_are_kept():
    room, storage = Room(), MemoryStorage()
    for _ in range(MOST_TABLES + 2):
        storage.items.pop("liarsdice:resume", None)
        room.close(room.host(storage=storage))
    assert sum("online-" in name for name in storage.items) == 2 * MOST_TABLES


def test_a_link_that_is_cut_or_altered_anywhere_is_refused():
    code = fixture("place-1")["code"]
    assert TableLink.read(f"{code}Seeyou").code == code
    for at in range(len(code)):
        for broken in (code[:at], code[:at] + ("B" if code[at] == "A" else "A") + code[at + 1 :]):
            with pytest.raises(BadLink):
                TableLink.read(broken)


@pytest.mark.parametrize("mark", "-_")
def test_a_link_is_whole_without_a_last_mark_that_a_chat_took_for_punctuation(mark):
    links = (TableLink.new(f"{number:032x}", "ab" * 32, RELAYS) for number in range(1000))
    link = next(link for link in links if link.code.endswith(mark))
    assert TableLink.read(link.code[:-1]) == link


def test_a_saved_log_is_refereed_again():
    game = referee_again(read_messages(fixture("log-1")))
    [played] = game.tip.state.rounds
    assert (played.hands, played.bid) == (((1,), (5,), ()), Bid(2, 5))
    assert (game.winners, game.stop, len(game.keys)) == ((0,), None, 3)


def test_a_real_log_opens_whole_and_its_envelopes_hold_its_messages(tmp_path):
    """The envelopes of the other fixtures are from the network in memory. These are the site's own."""
    log = fixture("log-1-sealed")
    game = check_log(json.dumps(log)).game
    assert (game.names, game.winners) == (("Ann", "山田", "Cy"), (1,))
    assert game.to_json() == Game.from_json(json.dumps(fixture("replay-1-online")["game"])).to_json()
    (tmp_path / "envelope.mjs").write_text(node.bundle_module(SITE / "online/envelope.js"), "utf-8")
    envelopes = [envelope for _, _, envelope in log["messages"]]
    script = f"""
import {{ messagesIn, tableOf }} from "./envelope.mjs";
console.log(JSON.stringify(await messagesIn(await tableOf("{log["secret"]}"), {json.dumps(envelopes)})));
"""
    opened = node.run([node.find_tool("node"), "--input-type=module"], stdin=script.encode(), folder=tmp_path)
    assert json.loads(opened) == log["messages"]


def test_a_table_s_link_opens_whole():
    link = TableLink.read(read_fragment((FIXTURES / "table-link-1.txt").read_text()).code)
    log = fixture("log-1-sealed")
    assert (link.secret, link.founder, link.name) == (log["secret"], log["messages"][0][0], "23d6d1492079")
    assert link.relays(["wss://other.example", *RELAYS]) == list(RELAYS)


ANN, BO, HEAD = "a" * 64, "b" * 64, "c" * 64
MEMBERS = (said.Member(ANN[:8], ANN, "Ann"), said.Member(BO[:8], BO, "山田"))


def read_all(name):
    """By repr, which names the kind and each field."""
    texts = (FIXTURES / name).read_text().splitlines()
    return [repr(wire.read(Message(ANN, text, "5:" * ('"start"' in text))).body) for text in texts]


def test_every_message_of_the_first_protocol_is_read_as_the_second_has_it():
    chains = (said.Commitment(ANN, HEAD, ""), said.Commitment(BO, HEAD, ""))
    meant = [
        said.Roster(1, 2, PRESETS["bar"], MEMBERS, ("dddddddd",)),
        said.Sit(1, "player", ()),
        said.Obsolete(),
        said.Start(5, PRESETS["bar"], chains, MEMBERS),
        said.Show(HEAD, ANN),
        said.Play(HEAD, Bid(3, 4, plain=True)),
        said.Obsolete(),
        said.Drop(HEAD, (1, 2), 3, ANN),
        said.Keep(HEAD, (1, 2), 3),
        said.Resign(HEAD),
        said.Ask(ANN, BO, HEAD, 6),
        said.Obsolete(),
    ]
    assert read_all("protocol-1.txt") == [*map(repr, meant)]


def every_kind_of_message():
    computer = said.Member("ee", ANN, "Mara", dice=2, bot="easy")
    chains = (said.Commitment(ANN, HEAD, "01"), said.Commitment(BO, HEAD, "02"))
    return [
        said.Roster(1, 2, PRESETS["bar"], (*MEMBERS, computer._replace(key="")), ("dddddddd",), True, 3),
        said.Sit(1, "player", (Person("ab", "山田", "cap"),), 2, 3, 4, 5, HEAD, "01"),
        said.Start(5, PRESETS["bar"], chains, (*MEMBERS, computer), True, 3),
        said.Show(HEAD, ANN),
        said.Play(HEAD, Bid(3, 4, plain=True)),
        said.Drop(HEAD, (1, 2), 3, ANN),
        said.Keep(HEAD, (1, 2), 3),
        said.Resign(HEAD),
        said.Guess(HEAD, ("ab",), ("cd",)),
        said.Countdown(HEAD, (1,)),
        said.Ask(ANN, BO, HEAD, 6),
        said.Request("roll", 6, "01"),
        said.Here("01"),
        said.Results(SavedResults.from_document(fixture("results-1")).games),
        said.React("hmm", "ab", "07"),
    ]


def test_every_kind_of_message_is_read_whole():
    meant = every_kind_of_message()
    assert read_all("protocol-2.txt") == [*map(repr, meant)]
    assert {*map(type, meant), said.Obsolete} == {*get_args(said.Body)}


def test_a_log_of_the_second_protocol_is_refereed_again():
    """It has a shared phone, a computer and a drop."""
    game = referee_again(read_messages(fixture("log-protocol-2")))
    assert (game.tip.state.seating.names, game.tip.state.left) == (
        ("Ann", "Bo", "Cy", "Pat", "Mara"),
        ((2, 0),),
    )
    assert (game.winners, len(game.tip.state.rounds)) == ((4,), 3)


def test_a_log_with_any_link_or_move_missing_or_altered_has_no_winner():
    rows = fixture("log-1")["messages"]
    last_drop = max(n for n, row in enumerate(rows) if '"drop"' in row[1])
    for n in range(last_drop, len(rows)):
        sender, text, envelope = rows[n]
        log = fixture("log-1") | {"messages": rows[:n] + rows[n + 1 :]}
        with pytest.raises(BadSave, match="missing or altered"):
            referee_again(read_messages(log))
        if '"show"' in text:
            log["messages"].append([sender, f'{text[:-11]}00000000"]}}', envelope])
            game = referee_again(read_messages(log))
            assert (game.stop, game.winners) == (("false_reveal", sender), ())


def test_the_game_starts_without_importing_anything_online():
    script = """
import sys
from tests.support.phone import Phone
Phone().tap("Roll the dice")
print([name for name in sys.modules if "online" in name])
"""
    imported = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert imported.stdout == "[]\n"
