"""A choice belongs to its player and its table, and changing one thing changes nothing else."""

from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from liarsdice import PRESETS
from tests.saved import document, pack, rules_document, unpack
from tests.support.phone import MemoryStorage, Phone
from tests.ui.playing import ROLL, TO_HOUSE, TO_ONE_PHONE, kept, next_game, phone_with, tap_through

SHARE = (*TO_HOUSE, "Share these rules", "Send the link")


class Table:
    """What was chosen for one table, kept without any of the game's code."""

    def __init__(self, people, computers):
        self.counts = {"people": people, "computers": computers}
        bots = ["easy", "classic", "gambler", "easy", "classic", "easy", "classic"]
        self.people = [{"bot": None, "name": f"Player {n + 1}", "dice": 6} for n in range(8)]
        self.computers = [{"bot": bot, "dice": 6} for bot in bots]

    @property
    def seated(self):
        return [*self.people[: self.counts["people"]], *self.computers[: self.counts["computers"]]][:8]


class SetUp:
    """Does each action on a phone, and notes the one thing that it is meant to change."""

    def __init__(self):
        self.phone = tap_through(Phone(), "Rules", ("Forfeit", "none"))
        self.tables = {"solo": Table(1, 2), "friends": Table(2, 0)}
        self.rules, self.forfeit, self.text = PRESETS["pub"], "none", "Tell the table a secret"

    def go_to(self, table, phone=None):
        phone = phone or self.phone
        phone.app.back(0)
        phone.clock.advance(1000)
        return tap_through(phone, *TO_ONE_PHONE) if table == "friends" else phone

    def count(self, table, kind, by):
        chosen, phone = self.tables[table], self.go_to(table)
        control = "opponents" if table == "solo" else "people" if kind == "people" else "fillers"
        kind = "people" if control == "people" else "computers"
        if phone.offers(button := f"{'more' if by > 0 else 'fewer'}-{control}"):
            phone.tap(button)
            shown = sum(bool(player["bot"]) == (kind == "computers") for player in chosen.seated)
            chosen.counts[kind] = shown + by

    def player(self, table, seat, choice, value):
        chosen, phone = self.tables[table], self.go_to(table)
        if table == "solo":
            phone.tap("Skill")
        seat %= len(chosen.seated)
        player, computer = chosen.seated[seat], seat - chosen.counts["people"]
        if choice == "dice" and value <= self.rules.dice:
            phone.tap(f"computer-handicap-{computer}" if player["bot"] else f"handicap-{seat}", str(value))
            player["dice"] = 6 if value == self.rules.dice else value
        elif choice == "bot" and player["bot"]:
            phone.tap(f"skill-{computer}", value)
            player["bot"] = value
        elif choice == "name" and not player["bot"]:
            player["name"] = f"{value} {table} {seat}"
            phone.tap(f"name-{seat}", player["name"])

    def preset(self, table, preset):
        tap_through(self.go_to(table), "Rules", ("Play by", preset))
        self.rules = PRESETS[preset]

    def dice_each(self, table, dice):
        tap_through(self.go_to(table), *TO_HOUSE, ("Dice each", str(dice)))
        self.rules = replace(self.rules, dice=dice)

    def set_forfeit(self, table, kind, text):
        phone = tap_through(self.go_to(table), "Rules", ("Forfeit", kind))
        self.forfeit = kind
        if kind == "custom" and text:
            phone.tap("forfeit-text", text)
            self.text = text

    def reload(self, _table):
        self.phone = self.phone.reloaded()

    def check(self):
        text = self.text if self.forfeit == "custom" else ""
        for table, chosen in self.tables.items():
            visitor = Phone(storage=MemoryStorage(self.phone.storage.items))
            saved = tap_through(self.go_to(table, visitor), ROLL).saved
            names = [player["name"] for player in chosen.seated if not player["bot"]]
            assert saved.game.rules == replace(self.rules, forfeit=self.forfeit, forfeit_text=text)
            assert list(saved.seats) == [player["bot"] for player in chosen.seated]
            assert list(saved.game.dice_left) == [min(p["dice"], self.rules.dice) for p in chosen.seated]
            assert list(saved.game.names[: len(names)]) == names


def action(name, *arguments):
    return st.tuples(st.just(name), st.sampled_from(["solo", "friends"]), *map(st.sampled_from, arguments))


ACTIONS = st.one_of(
    action("count", ["people", "computers"], [1, 1, -1]),
    action("player", range(8), ["dice"], range(1, 7)),
    action("player", range(8), ["bot"], ["fox", "shark"]),
    action("player", range(8), ["name"], ["Ann", "山田"]),
    action("preset", list(PRESETS)),
    action("dice_each", range(1, 7)),
    action("set_forfeit", ["none", "sip", "custom"], ["", "Sing", "Dance"]),
    action("reload"),
)
ADD_COMPUTER, ADD_PERSON = ("count", "friends", "computers", 1), ("count", "friends", "people", 1)


@settings(max_examples=30)
@given(st.lists(ACTIONS, min_size=4, max_size=14))
@example([ADD_COMPUTER, ("player", "friends", 2, "dice", 2), ADD_PERSON])
@example(
    [("player", "solo", 1, "dice", 2), ("set_forfeit", "solo", "custom", "Sing"), ("preset", "solo", "dudo")]
)
@example([("count", "solo", "computers", -1), ("player", "solo", 1, "bot", "fox"), ("count", "solo", "", 1)])
def test_each_action_changes_one_choice_and_no_other(actions):
    set_up = SetUp()
    for name, *arguments in actions:
        getattr(set_up, name)(*arguments)
        set_up.check()


def test_a_shared_table_arrives_with_its_names_and_leaves_the_solo_table_alone():
    steps = (
        ("name-0", "Ann"),
        ("name-2", "<b>山田"),
        ("handicap-2", "2"),
        "Add a computer",
        ("skill-0", "fox"),
    )
    host = tap_through(Phone("?humans=3&bots=0"), *steps, *SHARE)
    guest = tap_through(Phone(), "Skill", ("name-0", "Eve"), "Done", *TO_ONE_PHONE, ("name-1", "Flo"))
    before = kept(guest, "settings")
    guest = Phone(host.device.shared[0], guest.storage)
    saved = next_game(guest)
    assert "<b>山田" not in guest.display.markup
    assert saved.game.names[:3] == ("Ann", "Player 2", "<b>山田")
    assert (saved.seats, saved.game.dice_left) == ((None, None, None, "fox"), (5, 5, 2, 5))
    assert kept(guest, "settings")["solo"] == before["solo"]
    assert kept(tap_through(guest, "Undo"), "settings") == before


def test_a_solo_tables_link_does_not_rename_whoever_opens_it():
    host = tap_through(Phone(), "Skill", ("name-0", "Ann"), "Done", *SHARE)
    assert "Ann" not in str(unpack(host.device.shared[0]))
    guest = tap_through(Phone(), "Skill", ("name-0", "Eve"))
    assert next_game(Phone(host.device.shared[0], guest.storage)).game.names[0] == "Eve"


def test_a_links_names_are_tidied_and_cut_before_they_are_stored():
    players = [{"name": " A\u202enn\n Lee "}, {"name": "x" * 5000}]
    phone = Phone("#house=" + pack(document("rules", rules={}, players=players) | {"version": 3}))
    assert kept(phone, "settings")["friends"]["people"][:2] == [{"name": "Ann Lee"}, {"name": "x" * 20}]


def test_a_typed_forfeit_that_a_link_replaces_is_kept_under_start_from():
    phone = tap_through(Phone(), "Rules", ("Forfeit", "custom"), ("forfeit-text", "Sing"))
    link = "#house=" + pack(document("rules", rules={"forfeit": "custom", "forfeit_text": "Dance"}))
    phone = Phone(link, phone.storage)
    assert next_game(phone).game.rules.forfeit_text == "Dance"
    assert next_game(tap_through(phone, *TO_HOUSE, ("Start from", "0"))).game.rules.forfeit_text == "Sing"


def test_stored_house_rules_bring_back_their_handicaps_and_forfeit():
    house = replace(PRESETS["wild"], dice=6, forfeit="custom", forfeit_text="Sing")
    phone = phone_with(house=rules_document(house), handicaps=[6, 2, 6, 6, 6, 6])
    assert next_game(phone).game.dice_left == (5, 5, 5)
    game = next_game(tap_through(phone, "Rules", ("Play by", "house"))).game
    assert (game.rules, game.dice_left) == (house, (6, 2, 6))
    game = next_game(tap_through(phone, ("Play by", "dudo"))).game
    assert (game.rules.forfeit_text, game.dice_left) == ("Sing", (5, 2, 5))


@pytest.mark.parametrize(
    ("query", "forfeit", "dice"),
    [("sips=0", "custom", 2), ("sips=1", "sip", 2), ("bots=2", "custom", 2), ("rules=wild", "none", 5)],
)
def test_a_url_covers_a_forfeit_and_a_handicap_only_for_its_visit(query, forfeit, dice):
    phone = tap_through(Phone(), "Rules", ("Forfeit", "custom"), "Done", "Skill", ("handicap-0", "2"))
    before = kept(phone, "settings")
    phone = tap_through(Phone(f"?{query}", phone.storage), ROLL)
    assert (phone.saved.game.rules.forfeit, phone.saved.game.dice_left[0]) == (forfeit, dice)
    assert kept(phone, "settings") == before


def test_changing_one_computer_stores_nothing_else_that_the_url_set():
    phone = tap_through(Phone("?skill=shark&rules=dudo&bots=3"), "Skill", ("skill-0", "fox"))
    saved = next_game(phone)
    assert (saved.seats, saved.game.rules) == ((None, "fox", "classic"), PRESETS["pub"])


@pytest.mark.parametrize("kind", ["house", "cup", "replay"])
def test_every_cut_of_a_link_gets_a_message_and_changes_nothing(kind):
    phone = tap_through(Phone(), "Rules", ("Play by", "bar"), "Done", "With friends", "Dice cups")
    items = tap_through(phone, "Shake and roll").storage.items
    code = pack(document("rules", rules={"dice": 2}))
    for length in range(len(code) - 1):
        other = Phone(f"#{kind}={code[:length]}", MemoryStorage(items))
        assert other.display.said == ["That link is cut off or damaged. Ask for it again."]
        assert other.storage.items == items
        other.app.back(0)
        assert tap_through(other, ROLL).saved.game.rules == PRESETS["bar"]


def test_a_rules_link_opened_over_a_cup_leads_to_the_table_that_it_set():
    phone = tap_through(Phone(), "With friends", "Dice cups", "Shake and roll")
    cup = kept(phone, "cup")
    phone = Phone("#house=" + pack(document("rules", rules={"dice": 2})), phone.storage)
    assert "ready to play" in phone.text
    assert (tap_through(phone, ROLL).saved.game.rules.dice, kept(phone, "cup")) == (2, cup)
