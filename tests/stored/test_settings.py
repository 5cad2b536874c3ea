"""The settings and shared rules, in each version that was ever written."""

import pytest

from liarsdice import PRESETS, BadSave
from liarsdice.stored.house_rules import EarlierHouseRules, SharedRules
from liarsdice.stored.lineup import Player
from liarsdice.stored.settings import Settings
from tests.stored.test_migrations import fixture, through_json


@pytest.mark.parametrize(("name", "kind"), [("settings-3", Settings), ("rules-3", SharedRules)])
def test_the_newest_version_is_written_back_unchanged(name, kind):
    assert through_json(kind.from_document(fixture(name))) == fixture(name)


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("settings-1", Settings),
        ("settings-1-bots", Settings),
        ("settings-2", Settings),
        ("rules-2", SharedRules),
    ],
)
def test_an_older_version_is_written_in_the_newest_and_loses_nothing(name, kind):
    opened = kind.from_document(fixture(name))
    assert through_json(opened)["version"] == 3
    assert kind.from_document(through_json(opened)) == opened


def test_both_tables_play_as_they_did_in_version_1():
    settings = Settings.from_document(fixture("settings-1"))
    ann, shark = Player(name="Ann", dice=2), Player("shark")
    assert settings.friends.seated == (ann, Player(name="山田"), Player(), shark)
    assert settings.solo.seated == (ann, shark, Player("classic"))
    assert (settings.mode, settings.speed, settings.odds) == ("friends", "fast", True)
    assert vars(settings.table_rules) == fixture("settings-1")["house"] | {"short": False}
    assert settings._replace(rules="wild").table_rules.forfeit_text == "Sing"


def test_version_2_keeps_the_players_who_have_no_seat():
    settings = Settings.from_document(fixture("settings-2"))
    assert (settings.names, settings.seats) == (("Ann", *[""] * 6, "Hal"), (*[None] * 7, "classic"))
    assert settings.solo.computer_count == 7


def test_bots_stored_beside_the_skills_are_the_ones_seated():
    computers = Settings.from_document(fixture("settings-1-bots")).solo.computers
    assert [computer.bot for computer in computers] == fixture("settings-1-bots")["bots"]


@pytest.mark.parametrize(
    ("rules", "sips", "forfeit"),
    [("pub", None, "sip"), ("pub", False, "none"), ("wild", True, "sip"), ("house", False, "custom")],
)
def test_the_sips_switch_becomes_the_same_forfeit(rules, sips, forfeit):
    settings = Settings.from_document(fixture("settings-1") | {"rules": rules, "sips": sips})
    assert settings.table_rules.forfeit == forfeit


def test_computers_that_had_no_seat_at_six_do_not_get_one():
    assert len(Settings.from_document(fixture("settings-1") | {"people": 5, "fillers": 4}).seats) == 6


def test_a_version_2_links_handicaps_go_to_its_players():
    players = (Player(), Player(), Player(), Player("shark", dice=3))
    assert SharedRules.from_document(fixture("rules-2")) == SharedRules(PRESETS["dudo"], players)


def test_earlier_house_rules_keep_their_handicaps():
    notes = EarlierHouseRules.from_document(fixture("house-1"))
    assert notes == EarlierHouseRules((SharedRules(PRESETS["dudo"], (), (6, 6, 6, 3, 6, 6, 6, 6)),), "Sing")
    assert EarlierHouseRules.from_document(through_json(notes)) == notes


@pytest.mark.parametrize("seats", [[None], ["easy", None], ["easy", "easy"], [None, []], [None] * 9])
def test_a_link_with_no_possible_table_is_refused(seats):
    with pytest.raises(BadSave, match=r"do not make a table|bot is not known"):
        SharedRules.from_document(fixture("rules-2") | {"seats": seats})


@pytest.mark.parametrize(
    "player", [{"name": 7}, {"dice": 0}, {"dice": True}, {"bot": ""}, {"bot": {}}, "Ann"]
)
def test_a_damaged_player_is_refused(player):
    with pytest.raises(BadSave):
        SharedRules.from_document(fixture("rules-3") | {"players": [{}, player]})


@pytest.mark.parametrize("name", ["settings-1", "settings-2", "settings-3"])
def test_any_field_of_the_wrong_kind_is_refused_or_harmless(name):
    for key in fixture(name):
        for value in (None, -1, 99, "", "x" * 99, [], [None], {}, True):
            try:
                settings = Settings.from_document(fixture(name) | {key: value})
            except BadSave:
                continue
            assert 2 <= len(settings.starting_dice) <= 8
