"""The transport's script against real relays, in pages that do not start Python."""

import contextlib
import json
import re
import secrets
import time
from base64 import b64encode
from hashlib import scrypt, sha256

import nostr_sdk
import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from liarsdice.online.envelopes import KIND
from liarsdice.online.log_keys import log_keys
from liarsdice.ports import INVITATION_MS, MAX_TEXT, game_of
from liarsdice.publish.site.assemble import assemble
from liarsdice.publish.site.options import SiteOptions
from tests.browser.test_online import remote_page
from tests.support.gates import Gate, rate_limit, refuse_all, refuse_expired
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

WAKE = "dispatchEvent(new Event('online'))"

OPEN = """async ([secret, relays, known, favoured]) => {
  window.transport = await new Promise(liarsdicePage.loadTransport);
  window.keys ??= transport.makeKeys();
  window.channel?.close();
  Object.assign(window, { heard: [], reach: [[], [], 0, ""], heardWhenConnected: null });
  window.channel = transport.open(secret, relays, known, (batch) => heard.push(...batch), (now) => {
    reach = now;
    if (now[0].length) heardWhenConnected ??= heard.length;
  });
  channel.favour(favoured);
  window.seal = async (text) => (await new Promise((done) => channel.seal(keys, text, done)))[2];
  return keys[1];
}"""


class Line:
    """One page's channel."""

    def __init__(self, page, secret):
        self.page = page
        self.secret = secret

    def open(self, relays, known=(), favoured=()):
        urls = [relay.url for relay in relays]
        self.key = self.page.evaluate(OPEN, [self.secret, urls, list(known), list(favoured)])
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

    def open_line(*built_in, preferred=None, init_script="", context=None):
        host.files = assemble(parts, SiteOptions(relays=[relay.url for relay in built_in]))
        context = context or visit.context(init_script=WATCH_SOCKETS + init_script)
        context.route(
            re.compile(r"/(boot|guard)-"), lambda route: route.fulfill(content_type="text/javascript")
        )
        page = visit(host.url, context=context, ready=False)
        page.evaluate("async (script) => { await import(script); }", host.url + host.name("page-"))
        return Line(page, secret).open(preferred or built_in)

    return open_line


@pytest.fixture
def gate():
    """Starts a relay of its own behind a gate with this policy."""
    with contextlib.ExitStack() as stack:

        def start(policy=None):
            (relay,) = stack.enter_context(local_relays("nostr-sdk"))
            return stack.enter_context(Gate(relay, policy).running())

        yield start


def sealed_at(secret, keys, moment, text):
    """An envelope that a phone sealed at this time."""
    topic, key = log_keys(secret, 0)
    sender, nonce, expiry = keys.public_key().to_hex(), secrets.token_bytes(12), moment + 86_400
    encrypted = AESGCM(bytes.fromhex(key)).encrypt(nonce, f"t{text}".encode(), sender.encode())
    content = b64encode(nonce + encrypted).decode()
    event = [0, sender, moment, KIND, [["x", topic], ["expiration", str(expiry)]], content]
    signature = keys.sign_schnorr(sha256(json.dumps(event, separators=(",", ":")).encode()).digest())
    return f"{sender}.{signature}.{moment}.{expiry}.{content}"


def event_of(secret, envelope):
    pubkey, sig, moment, expiry, content = envelope.split(".")
    tags = [["x", log_keys(secret, 0).topic], ["expiration", expiry]]
    fields = {"pubkey": pubkey, "created_at": int(moment), "kind": KIND, "tags": tags, "content": content}
    id = sha256(json.dumps([0, *fields.values()], separators=(",", ":")).encode()).hexdigest()
    return fields | {"id": id, "sig": sig}


@pytest.mark.parametrize("kind", ["nostr-sdk", "nostr-relay"])
def test_messages_arrive_once_signed_and_unreadable_and_wait_for_a_latecomer(line, relays, kind):
    relay = relays[kind]
    ann, bo = line(relay), line(relay).connected(1)
    texts = ["four fives", "x" * MAX_TEXT]
    envelopes = ann.say(*texts)
    assert bo.hears(2) == texts
    assert bo.page.evaluate("heard[0]") == [ann.key, texts[0], envelopes[0]]
    ann.until("reach[1].length && !reach[2]")
    assert ann.page.evaluate("[reach, heard]") == [[[relay.url], [relay.url], 0, ""], []]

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
    ann.until("reach[1].length >= 2 && !reach[2]")
    ann.page.wait_for_timeout(1000)
    assert ann.page.evaluate("reach.slice(1)") == [[good.url, limited.url], 0, ""]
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
      const decode = atob;
      window.atob = (content) => (decrypted++, decode(content));
      // Skips the pauses between a flood's envelopes.
      const later = setTimeout;
      window.setTimeout = (act, delay) => (delay < 100 ? queueMicrotask(act) : later(act, delay));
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
    assert decrypted_before < 100
    assert decrypted < 3200


def test_a_relay_out_of_reach_is_never_called_connected_and_is_not_hammered(line, visit):
    visit.expect_errors(*NETWORK_ERRORS)
    ann = line(LocalRelay("nostr-sdk"))
    ann.say("anyone?")
    ann.until("sockets.length === 4")
    assert ann.page.evaluate("reach") == [[], [], 1, "unreachable"]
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
    # wait_for_function would take the promise itself for true.
    remote_page(first).until(
        "async () => !(await navigator.locks.query()).held.some((it) => it.name === 'seat')"
    )
    assert [page.evaluate("held") for page in (first, second)] == [[True, False], [True]]


def test_each_game_s_messages_arrive_alone_or_in_a_bundle(line, relays):
    ann, bo = (line(relays["nostr-relay"]) for _ in range(2))
    seal = "([text, game]) => new Promise((done) => channel.seal(keys, text, ([, , all]) => done(all), game))"
    said = [["lobby", 0], ["first", 1], ["x" * MAX_TEXT, 10**15 - 1]]
    envelopes = [ann.page.evaluate(seal, each) for each in said]
    assert [game_of(envelope) for envelope in envelopes] == [game for _, game in said]
    ann.send(envelopes[:2])
    ann.page.evaluate("(envelopes) => channel.passOn(keys, envelopes)", envelopes[2:])
    assert bo.hears(3) == sorted(text for text, _ in said)


def test_spare_relays_replace_those_that_fail_and_nobody_is_lost(line, relays, gate, visit):
    visit.expect_errors(*NETWORK_ERRORS)
    preferred = [gate() for _ in range(5)]
    site = (*preferred, spare := gate())
    ann, listener, sleeper = (line(*site, preferred=preferred).connected(6) for _ in range(3))
    ann.say("0")
    ann.until("reach[1].length === 5")
    sleeper.hears(1)
    sleeper.page.evaluate("sockets.forEach((socket) => (socket.dead = true))")

    reasons = ("pow: 28 bits needed", "you are rate limited", "banned: go away", "error: disk full")
    for failing, reason in zip(preferred, reasons, strict=False):
        failing.policy = refuse_all(reason)
    preferred[4].frozen = True
    for count in range(2, 6):
        ann.say(str(count - 1))
        listener.hears(count)
    assert [failing.refusals for failing in preferred[:4]] == [1, 1, 1, 1]
    assert spare.taken >= 4
    assert listener.sent("EVENT") == []
    sleeper.page.evaluate(WAKE)
    assert sleeper.hears(5) == line(*site, preferred=preferred).hears(5) == list("01234")


def test_a_phone_that_reaches_only_a_spare_relay_is_written_to_there(line, gate):
    site = [gate() for _ in range(6)]
    ann, bo = line(*site).connected(6), line(site[5])
    ann.say("before")
    ann.until("reach[1].length === 5")
    assert site[5].taken == 0
    bo.say("anyone?")
    ann.hears(1)
    ann.page.evaluate("() => new Promise((done) => setTimeout(done, 1000))")  # after the phone's own timer
    ann.say("yes")
    bo.until("heard.some(([, text]) => text === 'yes')")


@pytest.mark.parametrize(
    ("reason", "by_notice", "problem"),
    [
        ("rate-limited: slow down", False, "limited"),
        ("blocked: Too many events", False, "limited"),
        ("Rate limit exceeded", True, "limited"),
        ("restricted: sign up first", False, "refused"),
        ("Proof of work required", False, "refused"),
        ("You are BANNED", False, "refused"),
        ("", False, "refused"),
    ],
)
def test_the_status_says_why_no_relay_is_left(line, gate, reason, by_notice, problem):
    only = gate(refuse_all(reason))
    only.by_notice = by_notice
    ann = line(only).connected(1)
    assert ann.page.evaluate("reach[3]") == ""
    ann.say("anyone?")
    ann.until("reach[3]")
    assert ann.page.evaluate("reach.slice(2)") == [1, problem]
    if problem == "limited":
        only.policy = None
        ann.until("!reach[2] && !reach[3]")


def test_a_ban_and_a_rate_limit_are_honoured_after_a_wake_and_in_another_tab(line, relays, gate):
    banning, limiting = gate(refuse_all("banned: spam")), gate(rate_limit(1, 0, "slow down"))
    site = banning, limiting, relays["nostr-sdk"]
    ann = line(*site).connected(3)
    ann.say("one", "two")
    ann.until("Object.keys(localStorage).length === 2")
    ann.page.evaluate(WAKE)
    for tab in (ann, line(*site, context=ann.page.context)):
        tab.connected(2).say("three", "four")
    assert len(line(site[2]).hears(6)) == 6
    assert (banning.connections, banning.refusals, limiting.taken, limiting.refusals) == (1, 1, 1, 1)


@pytest.mark.parametrize("kind", ["nostr-sdk", "nostr-relay"])
def test_a_wake_fetches_only_what_is_new_and_misses_nothing(line, relays, kind):
    with Gate(relays[kind]).running() as counted:
        bo = line(counted).connected(1)
        keys, now = nostr_sdk.Keys.generate(), int(time.time())

        def publish(age, text):
            relays[kind].publish([event_of(bo.secret, sealed_at(bo.secret, keys, now - age, text))])

        for number in range(20):
            publish(3600, f"old {number}")
        publish(0, "recent")
        bo.hears(21)
        bo.page.evaluate("sockets.forEach((socket) => (socket.dead = true))")
        ann = line(relays[kind])
        ann.send([sealed_at(bo.secret, keys, now - 1800, "sealed long before it was sent")])
        ann.say("new")
        ann.until("reach[1].length && heard.length === 21 && !reach[2]")
        before = counted.events_sent
        bo.page.evaluate(WAKE)
        bo.hears(23)
        assert counted.events_sent - before <= 6
        publish(3600, "from a phone whose clock is behind")
        bo.hears(24)


def test_last_week_s_messages_go_out_in_fresh_bundles(line, gate):
    strict = gate(refuse_expired)
    ann, bo = line(strict), line(strict)
    keys, last_week = nostr_sdk.Keys.generate(), int(time.time()) - 7 * 86_400
    own, other = (sealed_at(ann.secret, keys, last_week, text) for text in ("own", "passed on"))
    ann.send(["damaged", own])
    ann.page.evaluate("(envelope) => channel.passOn(keys, [envelope])", other)
    ann.say("today")
    assert bo.hears(3) == ["own", "passed on", "today"]
    assert {own, other} < {envelope for _, _, envelope in bo.page.evaluate("heard")}
    ann.until("reach[1].length && !reach[2]")
    assert strict.refusals == 0


@pytest.mark.parametrize("junk_from", ["a seat", "a stranger", "many strangers"])
def test_a_move_does_not_wait_for_junk_from_someone_with_the_link(line, relays, junk_from):
    ann = line(relays["nostr-sdk"]).connected(1)
    mover, seat, stranger = (nostr_sdk.Keys.generate() for _ in range(3))
    signer = {"a seat": lambda: seat, "a stranger": lambda: stranger}.get(junk_from, nostr_sdk.Keys.generate)
    now = int(time.time())
    said = [sealed_at(ann.secret, signer(), now, "junk") for _ in range(1200)]
    said.append(sealed_at(ann.secret, mover, now, "move"))
    ann.page.evaluate(
        "(keys) => channel.favour(keys)", [keys.public_key().to_hex() for keys in (mover, seat)]
    )
    arrive = """(events) => {
      for (const event of events) {
        const data = JSON.stringify(["EVENT", frames_sent[0][2], event]);
        sockets[0].dispatchEvent(new MessageEvent("message", { data }));
      }
      return heard.map(([, text]) => text);
    }"""
    heard = ann.page.evaluate(arrive, [event_of(ann.secret, envelope) for envelope in said])
    assert heard[-1] == "move"
    assert len(heard) < 100


def test_stored_junk_does_not_keep_a_phone_from_connecting(line, relays):
    relay = relays["nostr-sdk"]
    ann, now = line(relay), int(time.time())
    ann.page.evaluate("channel.close()")
    seat, stranger = nostr_sdk.Keys.generate(), nostr_sdk.Keys.generate()
    said = [sealed_at(ann.secret, stranger, now - 1, "junk") for _ in range(400)]
    said.append(sealed_at(ann.secret, seat, now, "move"))
    relay.publish([event_of(ann.secret, envelope) for envelope in said])
    ann.open([relay], favoured=[seat.public_key().to_hex()]).connected(1)
    assert ann.page.evaluate("heard[0][1]") == "move"
    assert ann.page.evaluate("heardWhenConnected") < 100


def test_a_code_finds_its_link_until_the_invitation_expires(line, relays, visit):
    visit.expect_errors(*NETWORK_ERRORS)
    site = relays["refusing"], relays["nostr-relay"]
    ann, bo = line(*site), line(*site)
    look_up = "(code) => new Promise((done) => transport.lookUp(code, (...answer) => done(answer)))"
    publish = "(code) => new Promise((done) => transport.publishInvitation(code, 'the link', done))"
    assert ann.page.evaluate(publish, "ACDE2345")
    assert bo.page.evaluate(look_up, "ACDE2345") == ["the link", True]
    assert bo.page.evaluate(look_up, "ACDE2346") == ["", True]
    ((event,),) = ann.sent("EVENT", site[1])
    assert 0 <= int(dict(event["tags"])["expiration"]) - event["created_at"] - INVITATION_MS / 1000 < 60
    assert not re.search("ACDE|the link", json.dumps(event))

    # Hours pass, and the site's host is out of reach. This relay keeps what has expired.
    later = f"const now = Date.now; Date.now = () => now() + {INVITATION_MS + 60_000};"
    late = line(*site, init_script=later + "window.fetch = () => Promise.reject();")
    assert late.page.evaluate(look_up, "ACDE2345") == ["", True]
    assert line(LocalRelay("nostr-sdk")).page.evaluate(look_up, "ACDE2345") == ["", False]


def test_a_code_is_answered_although_a_relay_never_replies(line, relays, gate):
    silent = gate()
    silent.frozen = True
    look_up = "() => new Promise((done) => transport.lookUp('ACDE2346', (...answer) => done(answer)))"
    assert line(silent, relays["nostr-sdk"]).page.evaluate(look_up) == ["", True]


def test_the_relay_page_checks_each_relay_on_a_tap(host, visit, parts, relays, axe_source):
    site = [relays[kind].url for kind in ("nostr-sdk", "limited", "refusing")]
    host.files = assemble(parts, SiteOptions(relays=site))
    page = visit(host.url + "relays.html", ready=False, init_script=WATCH_SOCKETS)
    page.get_by_role("button", name="Start the check").wait_for()
    assert page.evaluate("sockets.length") == 0
    page.get_by_role("button", name="Start the check").click()
    page.get_by_text("1 of 3.").wait_for()
    assert page.locator("li strong").all_inner_texts() == ["Works", "Fails", "Fails"]
    findings = page.locator("li .reason").all_inner_texts()
    assert re.match("Took 2. of 40 .*rate-limited", findings[1])
    assert re.match("Took 0 of 40 .*pow:", findings[2])
    page.evaluate(axe_source)
    assert page.evaluate("async () => (await axe.run()).violations.map(({ id }) => id)") == []


def test_a_code_always_stretches_to_the_same_secret(line, relays):
    secret = b"ACDE2347"
    for _ in range(6):
        secret = scrypt(secret, salt=b"liarsdice table code", n=2**14, r=8, p=1, dklen=16)
    ann = line(relays["nostr-sdk"])
    ann.page.evaluate("() => new Promise((done) => transport.publishInvitation('ACDE2347', 'link', done))")
    assert Line(ann.page, secret.hex()).open([relays["nostr-sdk"]]).hears(1) == ["link"]
