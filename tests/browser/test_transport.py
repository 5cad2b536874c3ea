"""The transport's script against real relays, in pages that do not start Python."""

import json
import re
import secrets

import pytest

from liarsdice.ports import MAX_TEXT
from liarsdice.publish.site.assemble import assemble
from liarsdice.publish.site.options import SiteOptions
from tests.support.relays import NOTES_A_MINUTE, LocalRelay, local_relays

NETWORK_ERRORS = ("WebSocket", "ERR_INTERNET_DISCONNECTED")

# Notes each socket and each frame sent. A `dead` socket stays open and passes nothing, as on an iPhone.
WATCH_SOCKETS = """
window.sockets = [];
window.frames_sent = [];
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    sockets.push(this);
    this.addEventListener("message", (event) => this.dead && event.stopImmediatePropagation());
  }
  send(frame) {
    frames_sent.push([this.url.slice(0, -1), ...JSON.parse(frame)]);
    if (!this.dead) super.send(frame);
  }
};
"""

OPEN = """async ([secret, relays, known]) => {
  window.transport = await new Promise(liarsdicePage.loadTransport);
  window.keys ??= transport.makeKeys();
  window.channel?.close();
  Object.assign(window, { heard: [], reach: [[], [], 0], heardWhenConnected: null });
  window.channel = transport.open(secret, relays, known, (batch) => heard.push(...batch), (now) => {
    reach = now;
    if (now[0].length) heardWhenConnected ??= heard.length;
  });
  window.seal = async (text) => (await new Promise((done) => channel.seal(keys, text, done)))[2];
  return keys[1];
}"""


class Line:
    """One page's channel."""

    def __init__(self, page, secret):
        self.page = page
        self.secret = secret

    def open(self, relays, known=()):
        self.key = self.page.evaluate(OPEN, [self.secret, [relay.url for relay in relays], list(known)])
        return self

    def seal(self, *texts):
        return self.page.evaluate("(texts) => Promise.all(texts.map((text) => seal(text)))", list(texts))

    def send(self, envelopes):
        self.page.evaluate("(all) => all.forEach((envelope) => channel.send(envelope))", envelopes)
        return envelopes

    def say(self, *texts):
        return self.send(self.seal(*texts))

    def until(self, condition):
        self.page.wait_for_function(f"() => {condition}", polling=20)

    def hears(self, count):
        self.until(f"heard.length >= {count}")
        return sorted(text for _, text, _ in self.page.evaluate("heard"))

    def connected(self, count):
        self.until(f"reach[0].length === {count}")
        return self

    def sent(self, kind, relay=None):
        frames = self.page.evaluate("frames_sent")
        return [rest for url, verb, *rest in frames if verb == kind and (not relay or url == relay.url)]


@pytest.fixture(scope="module")
def relays():
    with local_relays("nostr-sdk", "nostr-relay", "limited", "refusing") as running:
        yield {relay.kind: relay for relay in running}


@pytest.fixture
def line(host, visit, parts):
    """Opens a page on a site with these relays. All of a test's pages are at one table."""
    secret = secrets.token_hex(16)

    def open_line(*built_in, init_script="", context=None):
        host.files = assemble(parts, SiteOptions(relays=[relay.url for relay in built_in]))
        context = context or visit.context(init_script=WATCH_SOCKETS + init_script)
        context.route(
            re.compile(r"/(boot|guard)-"), lambda route: route.fulfill(content_type="text/javascript")
        )
        page = visit(host.url, context=context, ready=False)
        page.evaluate("async (script) => { await import(script); }", host.url + host.name("page-"))
        return Line(page, secret).open(built_in)

    return open_line


@pytest.mark.parametrize("kind", ["nostr-sdk", "nostr-relay"])
def test_messages_arrive_once_signed_and_unreadable_and_wait_for_a_latecomer(line, relays, kind):
    relay = relays[kind]
    ann, bo = line(relay), line(relay).connected(1)
    texts = ["four fives", "x" * MAX_TEXT]
    envelopes = ann.say(*texts)
    assert bo.hears(2) == texts
    assert bo.page.evaluate("heard[0]") == [ann.key, texts[0], envelopes[0]]
    ann.until("reach[1].length && !reach[2]")
    assert ann.page.evaluate("[reach, heard]") == [[[relay.url], [relay.url], 0], []]

    held = relay.events(authors=[ann.key])
    assert len(held) == 2
    assert not re.search(f"fives|xxxxxxxx|{ann.secret}", json.dumps(held))
    assert [set(wanted) for _, wanted in bo.sent("REQ")] == [{"kinds", "#x", "limit"}]

    assert bo.open([relay]).connected(1).page.evaluate("heardWhenConnected") == 2
    # After a reload, what the relay hands back is neither heard nor sent again.
    ann.open([relay], known=envelopes).send(envelopes)
    ann.connected(1).until("reach[2] === 0")
    assert (len(ann.sent("EVENT")), ann.page.evaluate("heard")) == (2, [])

    # The longest text still fits a bundle, and short ones share one.
    more = ann.seal("a", "b", "c", "y" * MAX_TEXT)
    bo.page.evaluate("(envelopes) => channel.passOn(keys, envelopes)", more)
    assert ann.hears(4) == ["a", "b", "c", "y" * MAX_TEXT]
    assert {sender for sender, _, _ in ann.page.evaluate("heard")} == {ann.key}
    assert len(bo.sent("EVENT")) == 2


def test_only_true_envelopes_of_this_table_pass(line, relays):
    relay = relays["nostr-sdk"]
    ann, bo = line(relay), line(relay)
    true, other, too_long = ann.seal("true", "other", "x" * (MAX_TEXT + 1))
    parts, others = true.split("."), other.split(".")
    false = [
        ".".join([bo.key, *parts[1:]]),
        ".".join([parts[0], others[1], *parts[2:]]),
        ".".join([*parts[:2], "1", *parts[3:]]),
        ".".join([*parts[:4], others[4]]),
        ".".join([parts[0], parts[1].upper(), *parts[2:]]),
        *(true[:-8], true + "A" * 5000, "", "é", too_long),
        *Line(ann.page, secrets.token_hex(16)).open([]).seal("of another table"),
    ]
    check = "(envelopes) => new Promise((done) => channel.check(envelopes, done))"
    assert bo.page.evaluate(check, [*false, true]) == [[ann.key, "true", true]]

    ann.open([relay])
    fitting = [envelope for envelope in false if len(envelope) < 3000]
    bo.page.evaluate("(envelopes) => channel.passOn(keys, envelopes)", [*fitting, true])
    assert ann.hears(1) == ["true"]


def test_play_goes_on_without_a_relay_and_refills_it_when_it_returns(line, relays, visit):
    visit.expect_errors(*NETWORK_ERRORS)
    with local_relays("nostr-sdk") as (frail,):
        ann, bo = (line(frail, relays["nostr-relay"]).connected(2) for _ in range(2))
        ann.say("one")
        bo.hears(1)
        frail.stop()
        ann.connected(1).say("two")
        bo.hears(2)
        frail.start()
        bo.connected(2)
        assert Line(bo.page, bo.secret).open([frail]).hears(2) == ["one", "two"]


def test_a_refusal_is_honoured_and_the_other_relays_carry_on(line, relays):
    good, limited, refusing = relays["nostr-sdk"], relays["limited"], relays["refusing"]
    ann, bo = line(good, limited, refusing).connected(3), line(good, limited, refusing)
    texts = [f"{number:02}" for number in range(NOTES_A_MINUTE + 30)]
    ann.say(*texts)
    assert bo.hears(len(texts)) == texts
    ann.page.wait_for_timeout(1000)
    assert ann.page.evaluate("reach.slice(1)") == [[good.url, limited.url], 0]
    assert len(ann.sent("EVENT", refusing)) == 1
    assert NOTES_A_MINUTE < len(ann.sent("EVENT", limited)) < NOTES_A_MINUTE + 20


def test_with_only_a_limited_relay_a_message_waits_and_then_arrives(line, relays):
    ann, bo = line(relays["limited"]), line(relays["limited"])
    texts = [f"{number:02}" for number in range(NOTES_A_MINUTE + 2)]
    ann.say(*texts)
    assert bo.hears(len(texts)) == texts
    assert len(texts) < len(ann.sent("EVENT")) < len(texts) + 8


def test_a_site_s_pages_reach_only_its_own_relays(line, relays):
    ann = line(relays["nostr-sdk"]).open(relays.values()).connected(1)
    assert set(ann.page.evaluate("sockets.map(({ url }) => url)")) == {relays["nostr-sdk"].url + "/"}


@pytest.mark.parametrize("days", [-3, 3])
def test_a_wrong_clock_does_not_matter(line, relays, days):
    relay = relays["nostr-relay"]
    wrong = f"const now = Date.now; Date.now = () => now() + {days} * 864e5;"
    ann, bo = line(relay, init_script=wrong), line(relay)
    ann.say("from Ann")
    bo.say("from Bo")
    assert (ann.hears(1), bo.hears(1)) == (["from Bo"], ["from Ann"])
    (event,), (right,) = (relay.events(authors=[phone.key]) for phone in (ann, bo))
    assert abs(event["created_at"] - right["created_at"]) < 60
    assert int(dict(event["tags"])["expiration"]) > right["created_at"] + 86_000


def test_dead_sockets_are_replaced_on_waking_or_when_they_do_not_answer(line, relays):
    ann, bo = (line(relays["nostr-sdk"]).connected(1) for _ in range(2))
    die = "sockets.forEach((socket) => (socket.dead = true))"
    bo.page.evaluate(die)
    ann.say("while Bo slept")
    ann.until("reach[1].length")
    assert bo.page.evaluate("heard") == []
    bo.page.evaluate("""() => {
      const now = Date.now;
      Date.now = () => now() + 10_000;
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    assert bo.hears(1) == ["while Bo slept"]

    bo.connected(1).page.evaluate(die)
    bo.say("into the void")
    assert ann.hears(1) == ["into the void"]
    # All that time, Ann said nothing more.
    assert [frame[1] for frame in ann.page.evaluate("frames_sent")] == ["REQ", "EVENT"]


def test_a_flood_is_cut_off_before_decrypting_and_holds_up_nobody(line, relays):
    ann = line(relays["nostr-sdk"]).connected(1)
    (true,) = ann.seal("true")
    # The relay's part is played here, as signing thousands would be slow. No signature is checked that early.
    flood = """([true_, flooder]) => {
      window.decrypted = 0;
      const decrypt = crypto.subtle.decrypt.bind(crypto.subtle);
      crypto.subtle.decrypt = (...all) => (decrypted++, decrypt(...all));
      // Each one takes a millisecond or more, or a fast machine would clear the flood in one batch.
      const now = performance.now.bind(performance);
      performance.now = () => now() + decrypted;
      const [, , id, { kinds: [kind], "#x": [topic] }] = frames_sent[0];
      const [sender, sig, time, expiry, content] = true_.split(".");
      function arrive(pubkey, created_at, text = content) {
        const tags = [["x", topic], ["expiration", expiry]];
        const event = { id: "", pubkey, sig, created_at, kind, tags, content: text };
        const data = JSON.stringify(["EVENT", id, event]);
        sockets[0].dispatchEvent(new MessageEvent("message", { data }));
      }
      for (let n = 1; n <= 100; n++) arrive(sender, n, "A".repeat(4100 + 100 * n));
      for (let n = 1; n <= 3000; n++) arrive(flooder, n);
      for (let n = 1; n <= 4000; n++) arrive(String(n).padStart(64, "0"), 1);
      heard.push = (message) => (window.first = [message[1], decrypted]);
      arrive(sender, Number(time));
    }"""
    ann.page.evaluate("(keys) => channel.favour(keys)", [ann.key, "f" * 64])
    ann.page.evaluate(flood, [true, "f" * 64])
    ann.until("window.first && decrypted >= 3000")
    ann.page.wait_for_timeout(500)
    (text, decrypted_before), decrypted = ann.page.evaluate("[first, decrypted]")
    assert text == "true"
    assert decrypted_before < decrypted < 3200


def test_a_relay_out_of_reach_is_never_called_connected_and_is_not_hammered(line, visit):
    visit.expect_errors(*NETWORK_ERRORS)
    ann = line(LocalRelay("nostr-sdk"))
    ann.say("anyone?")
    ann.until("sockets.length === 4")
    assert ann.page.evaluate("reach") == [[], [], 1]
    assert ann.page.evaluate("performance.now()") > 2500


def test_the_newest_tab_takes_the_seat(line):
    first = line().page
    second = line(context=first.context).page
    claim = (
        "() => { window.held = []; window.release = liarsdicePage.claim('seat', (now) => held.push(now)); }"
    )
    for page in (first, second):
        page.evaluate(claim)
        page.wait_for_function("() => held[0]")
    first.wait_for_function("() => held.length === 2")
    second.evaluate("release()")
    first.wait_for_function("async () => !(await navigator.locks.query()).held.length")
    assert [page.evaluate("held") for page in (first, second)] == [[True, False], [True]]
