"""`check_log` passes what the site's own JavaScript sealed, and nothing else."""

import json
import subprocess
import sys
import tracemalloc
from base64 import b64encode
from dataclasses import replace
from functools import partial
from hashlib import sha256
from pathlib import Path

import nostr_sdk
import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from liarsdice import PRESETS, BadSave
from liarsdice.online import audit, check_log, envelopes
from liarsdice.online.audit import log_document, referee_again
from liarsdice.online.log_keys import log_keys
from liarsdice.online.protocol.referee import Referee
from liarsdice.ports import Keys, Message
from liarsdice.publish import node
from liarsdice.publish.paths import SITE
from tests.longest import lowest_raise, online_game, right_calza

FIXTURES = Path(__file__).parents[1] / "fixtures"
TEXT = (FIXTURES / "log-1-sealed.json").read_text("utf-8")
LOG = json.loads(TEXT)
ROWS = LOG["messages"]
BID = next(n for n, (_, text, _) in enumerate(ROWS) if '"bid"' in text)
AS_GAME_1 = {"version": 2, **log_keys(LOG["secret"], 1)._asdict()}
DUDO = replace(PRESETS["dudo"], dice=6)


@pytest.fixture(scope="module")
def in_node(tmp_path_factory):
    """Evaluates an expression with the site's envelope module as `site` and the fixture's `table`."""
    folder = tmp_path_factory.mktemp("envelope")
    (folder / "envelope.mjs").write_text(node.bundle_module(SITE / "online/envelope.js"), "utf-8")

    def evaluate(expression, given=None):
        script = f"""
import * as site from "./envelope.mjs";
const table = await site.tableOf("{LOG["secret"]}"), given = {json.dumps(given)};
const dates = {{ time: 1700000000, expiry: 1700086400 }};
console.log(JSON.stringify(await ({expression})));
"""
        command = [node.find_tool("node"), "--input-type=module"]
        return json.loads(node.run(command, stdin=script.encode(), folder=folder))

    return evaluate


@pytest.fixture(scope="module")
def keys(in_node):
    return [Keys(*pair) for pair in in_node("Array.from({ length: 8 }, site.makeKeys)")]


def sealed_for(in_node, keys, game, number):
    pairs = {each.public: each for each in keys}
    said = [(pairs[entry.sender], entry.message.text) for entry in game.entries.values()]
    seal = f"([keys, text]) => [keys[1], text, site.seal(table, keys, dates, text, {number})]"
    return [Message(*row) for row in in_node(f"given.map({seal})", said)]


def assert_refused(number, row, reason):
    rows = [*ROWS[:number], row, *ROWS[number + 1 :]]
    with pytest.raises(BadSave, match=f"message {number + 1} is forged or damaged: .*{reason}"):
        check_log(json.dumps(LOG | {"messages": rows}))


def with_part(envelope, index, change):
    parts = envelope.split(".")
    parts[index] = change(parts[index])
    return ".".join(parts)


def flipped(text):
    return text[:5] + ("1" if text[5] == "0" else "0") + text[6:]


@pytest.mark.parametrize("number", range(len(ROWS)))
def test_no_part_of_any_message_can_be_changed(number):
    sender, text, envelope = ROWS[number]
    other = next(key for key, _, _ in ROWS if key != sender)
    changed, refused = partial(with_part, envelope), partial(assert_refused, number)
    refused([sender, text.replace(",", ", ", 1), envelope], "not the one that was signed")
    refused([other, text, envelope], "another sender")
    refused([other, text, changed(0, lambda _: other)], "does not open")
    refused([sender, text, changed(4, flipped)], "does not open")
    refused([sender, text, changed(4, lambda _: "=" * 40)], "does not open")
    for own_seats in (1, 2, 3):  # the signature, the time and the expiry
        refused([sender, text, changed(own_seats, flipped)], "signature")
    for digit in "0f":
        refused([sender, text, changed(1, lambda _, digit=digit: digit * 128)], "signature")
    for unsigned in ("", changed(1, lambda _: ""), envelope + "\n"):
        refused([sender, text, unsigned], "no signed envelope")


def test_an_envelope_cannot_stand_for_another_message_of_its_sender():
    sender, text, envelope = ROWS[BID]
    another = next(row[2] for row in ROWS if row[0] == sender and row[2] != envelope)
    assert_refused(BID, [sender, text, another], "not the one that was signed")


def test_the_table_s_secret_is_not_enough_to_forge_a_move(in_node, keys):
    sender, text, envelope = ROWS[BID]
    text = text[: text.index('["bid"')] + '["bid",1,6]]}'
    assert text != ROWS[BID][1]
    # Encrypted as the sender would, but signed with the forger's key.
    forged = in_node("site.seal(table, given[0], dates, given[1])", [(keys[0].private, sender), text])
    assert_refused(BID, [sender, text, with_part(forged, 0, lambda _: sender)], "signature")
    assert_refused(BID, [sender, text, with_part(envelope, 4, lambda _: forged.split(".")[4])], "signature")


def test_a_move_truly_signed_by_a_stranger_does_not_count(in_node, keys):
    text = ROWS[BID][1]
    row = [keys[0].public, text, in_node("site.seal(table, given[0], dates, given[1])", [keys[0], text])]
    with pytest.raises(BadSave, match="missing or altered"):
        check_log(json.dumps(LOG | {"messages": [*ROWS[:BID], row, *ROWS[BID + 1 :]]}))


def test_a_bundle_is_not_a_message(in_node, keys):
    text = ROWS[BID][1]
    bundle = in_node("site.seal(table, given[0], dates, [given[1]])", [keys[0], text])
    assert_refused(BID, [keys[0].public, text, bundle], "not the one that was signed")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"secret": "0" * 32}, "message 1 .* does not open"),
        ({"secret": "abc"}, "32 hex digits"),
        ({"secret": None}, '"secret" must be text'),
        ({"messages": [row[:2] for row in ROWS]}, "a sender, a text and an envelope"),
        ({"messages": ROWS[:BID] + ROWS[BID + 1 :]}, "missing or altered"),
        ({"messages": []}, "does not begin with a set-up"),
    ],
)
def test_a_log_with_something_missing_is_refused(fields, reason):
    with pytest.raises(BadSave, match=reason):
        check_log(json.dumps(LOG | fields))


def test_a_log_that_nobody_signed_is_refused():
    with pytest.raises(BadSave, match="no signed envelope"):
        check_log((FIXTURES / "log-1.json").read_bytes())


def test_a_log_past_the_limit_is_refused_before_parsing(monkeypatch):
    monkeypatch.setattr(audit, "MAX_LOG_BYTES", len(TEXT) - 1)
    monkeypatch.setattr("liarsdice.engine.documents.json", None)
    with pytest.raises(BadSave, match="larger than"):
        check_log(TEXT)


def test_a_log_has_a_higher_limit_than_a_save():
    assert check_log(TEXT.ljust(10_000_000)).game.winners == (1,)


def test_a_game_that_the_site_seals_now_is_checked(in_node, keys):
    game = online_game(replace(DUDO, dice=1), keys[:3], lowest_raise)
    checked = check_log(json.dumps(LOG | {"messages": sealed_for(in_node, keys, game, 1)} | AS_GAME_1))
    assert (checked.game.rounds, checked.game.winners) == (game.tip.state.rounds, game.winners)
    assert checked.keys == tuple(each.public for each in keys[:3])


def test_a_saved_log_opens_its_own_game_and_nothing_else_at_the_table(in_node, keys):
    game = online_game(replace(DUDO, dice=1), keys[:2], lowest_raise)
    lobby, first, second = (sealed_for(in_node, keys, game, number) for number in range(3))
    log = log_document(referee_again(first), LOG["secret"])
    assert (log["version"], set(log)) == (2, {"format", "version", "topic", "key", "messages"})
    assert LOG["secret"] not in json.dumps(log)
    assert check_log(json.dumps(log)).game.winners == game.winners
    for other in (lobby, second):
        with pytest.raises(BadSave, match=r"message 1 .* does not open"):
            check_log(json.dumps(log | {"messages": other}))
    relabelled = first[0]._replace(envelope=first[0].envelope.replace(".1:", ".2:"))
    with pytest.raises(BadSave, match="signature"):
        check_log(json.dumps(log | {"messages": [relabelled, *first[1:]]}))


def test_a_game_of_the_first_protocol_is_saved_without_the_secret():
    log = log_document(referee_again(Message(*row) for row in ROWS), LOG["secret"])
    assert LOG["secret"] not in json.dumps(log)
    assert check_log(json.dumps(log)).game.to_json() == check_log(TEXT).game.to_json()


def test_a_log_of_the_second_version_opens_whole():
    checked = check_log((FIXTURES / "log-2.json").read_bytes())
    assert checked.game.names == tuple(f"{seat}{'🎲' * 19}" for seat in range(3))
    assert (checked.game.winners, len(checked.game.rounds)) == ((2,), 2)


@pytest.mark.parametrize("fields", [{"key": "abc"}, {"topic": "G" * 64}, {"key": None}])
def test_a_log_with_a_damaged_key_is_refused(fields):
    with pytest.raises(BadSave, match=r"64 hex digits|must be text"):
        check_log(json.dumps(json.loads((FIXTURES / "log-2.json").read_bytes()) | fields))


def test_a_full_table_of_dudo_with_the_lowest_raises_is_checked(in_node, keys):
    """Sealed here, because the site's JavaScript takes most of a minute over so many messages."""
    signers = {each.public: nostr_sdk.Keys.parse(each.private) for each in keys}
    tags = [["x", in_node("table.topic")], ["expiration", "1700086400"]]
    cipher = AESGCM(bytes.fromhex(AS_GAME_1["key"]))

    def sealed(number, sender, text):
        nonce = number.to_bytes(12)
        content = (
            "1:" + b64encode(nonce + cipher.encrypt(nonce, f"t{text}".encode(), sender.encode())).decode()
        )
        event = json.dumps([0, sender, 1700000000, envelopes.KIND, tags, content], separators=(",", ":"))
        signature = signers[sender].sign_schnorr(sha256(event.encode()).digest())
        return sender, text, f"{sender}.{signature}.1700000000.1700086400.{content}"

    game = online_game(DUDO, keys, lowest_raise)
    rows = [sealed(n, entry.sender, entry.message.text) for n, entry in enumerate(game.entries.values())]
    text = json.dumps(LOG | AS_GAME_1 | {"messages": rows})
    assert len(text) > 1_350_000
    checked = check_log(text)
    assert (checked.game.rounds, checked.game.winners) == (game.tip.state.rounds, game.winners)


def test_calza_cannot_prolong_an_online_game_past_its_chains(keys):
    game = online_game(DUDO, keys[:3], right_calza)
    again = referee_again(entry.message for entry in game.entries.values())
    assert (again.stop.reason, len(again.tip.state.rounds)) == ("too_long", 253)


def test_refereeing_takes_steps_and_memory_in_proportion_to_the_log(monkeypatch):
    keys = [Keys(f"{seat:064x}", f"{seat:064x}") for seat in range(3)]
    steps, after = [], Referee._after
    monkeypatch.setattr(Referee, "_after", lambda *args: steps.append(None) or after(*args))

    def cost_of_a_message(lives):
        rules = replace(PRESETS["pub"], dice=6, penalty="life", lives=lives)
        heard = [entry.message for entry in online_game(rules, keys, lowest_raise).entries.values()]
        steps.clear()
        tracemalloc.start()
        referee_again(heard)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert len(steps) <= 2 * len(heard)
        return peak / len(heard)

    assert cost_of_a_message(lives=6) < 1.5 * cost_of_a_message(lives=2)


def test_the_online_game_and_the_build_load_no_cryptography():
    script = """
import sys
import liarsdice.online, liarsdice.publish.site, liarsdice.ui.screens.online.listener
print({"cryptography", "nostr_sdk"} & sys.modules.keys())
"""
    imported = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert imported.stdout == "set()\n"
