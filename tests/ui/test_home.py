import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liarsdice import PRESETS, Bid, Game, Liar, Rules
from tests.saved import (
    at_verdict,
    document,
    match_at,
    pack,
    rules_document,
)
from tests.strategies import house_rules
from tests.support.phone import MemoryStorage, Phone
from tests.ui.playing import (
    ROLL,
    TO_HOUSE,
    TO_MENU,
    TO_ONE_PHONE,
    kept,
    next_game,
    phone_with,
    play_to_result,
    tap_through,
)

# Each rule's control in the editor, and the values that it offers.
EDITOR = {
    "dice": ("Dice each", range(1, 7)),
    "ones": ("Ones", ["ordinary", "wild", "ladder", "wild_or_plain"]),
    "penalty": ("A lost round costs", ["die", "life", "others_shed", "miss"]),
    "exact_call": ("Exact call", ["none", "calza", "spot_on"]),
    "hand_bonus": ("Hand bonus", ["none", "five_alike", "stair"]),
    "next_opener": ("Who opens next", ["loser", "winner", "next_seat"]),
    "palifico": ("Palifico", [False, True]),
    "reroll": ("Reroll five different faces", [False, True]),
    "opening_minimum": ("Opening minimum", [False, True]),
}
NEWCOMERS_RIVALS = ("easy", "classic", "gambler", "easy", "classic", "easy", "classic")
EDITS = [(field, value) for field, (_, values) in EDITOR.items() for value in values]


def changed(rules, field, value):
    """The rules with this edit, or as they were if it makes no sense."""
    try:
        return replace(rules, **{field: value})
    except ValueError:
        return rules


def edit(phone, field, value):
    phone.touch(EDITOR[field][0], str(int(value) if isinstance(value, bool) else value))


def rolled(phone):
    return tap_through(phone, ROLL).saved


def help_for(rules):
    return tap_through(phone_with(rules="house", house=rules_document(rules)), "How to play")


def editing(rules="pub"):
    return tap_through(Phone(f"?rules={rules}"), *TO_HOUSE)


def test_what_was_done_before_python_started_is_honoured():
    early = [("OnePhoneScreen", [("people", "3"), ("name-1", "Zoë"), ("roll", "")])]
    game = Phone("?humans=2&bots=0&rules=wild", early=early).saved.game
    assert (game.names, game.rules) == (("Player 1", "Zoë", "Player 3"), PRESETS["wild"])


def test_an_early_roll_does_not_replace_a_game_in_progress():
    phone = phone_with(match_at())
    assert Phone(storage=phone.storage, early=[("HomeScreen", [("roll", "")])]).saved.id == phone.saved.id


def test_early_taps_lead_from_screen_to_screen_and_the_last_one_takes_taps_at_once():
    early = [
        ("HomeScreen", [("friends", "")]),
        ("FriendsScreen", [("one-phone", "")]),
        ("OnePhoneScreen", []),
    ]
    phone = Phone(early=early)
    assert (phone.display.scene, phone.display.depth, phone.offers("roll")) == ("OnePhoneScreen", 2, True)


def test_a_screen_that_a_waiting_tap_opens_ignores_taps_for_a_moment():
    phone = Phone(early=[("HomeScreen", [("more", "")])])
    assert (phone.display.scene, phone.offers("back")) == ("MoreScreen", False)


def test_early_taps_do_not_reach_a_game_that_has_been_resumed():
    storage = phone_with(match_at()).storage
    assert "How to play" not in Phone(storage=storage, early=[("HomeScreen", [("help", "")])]).text


def test_settings_and_names_are_remembered():
    phone = Phone()
    tap_through(phone, *TO_ONE_PHONE, ("Name of player 1", " 山田 "), *["Add a computer"] * 2)
    tap_through(phone, "Rules", ("Forfeit", "none"))
    saved = next_game(phone)
    assert (saved.game.names[0], saved.seats) == ("山田", (None, None, "easy", "classic"))
    assert saved.game.rules.forfeit == "none"


def test_skills_can_be_mixed_at_a_table_of_six():
    phone = tap_through(Phone(), *["Add an opponent"] * 3, "Skill", ("skill-0", "shark"), ("skill-4", "easy"))
    phone.tap("Done")
    assert "Mixed" in phone.text
    assert rolled(phone).seats == (None, "shark", "classic", "gambler", "easy", "easy")


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        (["", " \u200b\u3164"], ["Player 1", "Player 2"]),
        (["Sam", "sam", "Sam 2"], ["Sam", "sam 2", "Sam 2 2"]),
        (["x" * 30, "x" * 20], ["x" * 20, "x" * 18 + " 2"]),
        (["𞤀" * 21, "a\u202eb\x00c\ud800"], ["𞤀" * 20, "ab c"]),
        (["Player 2", "", "you"], ["Player 2", "Player 3", "you 2"]),
        (["x" * 19 + "कि", "b"], ["x" * 19, "b"]),
        (["Zoe\u0308", "Zoë"], ["Zoë", "Zoë 2"]),
    ],
)
def test_names_are_tidied_and_made_distinct(typed, names):
    phone = Phone(f"?humans={len(typed)}&bots=0")
    tap_through(phone, *((f"Name of player {number}", name) for number, name in enumerate(typed, start=1)))
    assert list(rolled(phone).game.names) == names


def test_a_computer_gives_up_its_name_to_a_person():
    assert rolled(phone_with(names=["otto", *[""] * 5], opponents=1)).game.names == ("otto", "Otto 2")


def test_a_name_stays_text_on_every_screen():
    phone = tap_through(Phone("?humans=2&bots=0"), ("Name of player 1", '<img src="x">{name}'))
    seen, show = [phone.display.markup], phone.display.show
    phone.display.show = lambda markup, *rest: (seen.append(markup), show(markup, *rest))
    play_to_result(tap_through(phone, ROLL))
    phone.tap("Review")
    assert '<img src="x">{name}' in phone.text
    assert not any("<img" in markup for markup in seen)


@pytest.mark.parametrize(
    ("query", "seats", "rules", "notice"),
    [
        ("humans=1&bots=5&skill=easy", (None, *["easy"] * 5), PRESETS["pub"], ""),
        ("humans=2&bots=0&rules=dudo&sips=1", (None, None), replace(PRESETS["dudo"], forfeit="sip"), ""),
        ("humans=6&sips=0&utm_source=x", (None,) * 6, Rules(), ""),
        ("humans=2", (None, None, "easy", "classic"), PRESETS["pub"], ""),
        ("rules=<b>&bots=²&speed=", (None, "easy", "classic"), PRESETS["pub"], "names no known rules"),
        ("humans=1&bots=0", (None, "easy", "classic"), PRESETS["pub"], "2 to 8 seats"),
        ("humans=8", (None,) * 8, PRESETS["pub"], ""),
        ("bots=7", (None, *NEWCOMERS_RIVALS), PRESETS["pub"], ""),
        ("humans=4&bots=5", (None, "easy", "classic"), PRESETS["pub"], "2 to 8 seats"),
    ],
)
def test_url_options_fill_in_the_home_screen(query, seats, rules, notice):
    phone = Phone(f"?{query}")
    assert notice in "".join(phone.display.said) if notice else not phone.display.said
    phone.tap(ROLL)
    assert (phone.saved.seats, phone.saved.game.rules) == (seats, rules)


@pytest.mark.parametrize(
    ("query", "people", "computers", "rules"),
    [
        *(
            (f"rules={id}", 1, NEWCOMERS_RIVALS[:2], id)
            for id in ("pub", "wild", "dudo", "saloon", "bar", "snyd")
        ),
        *((f"humans={n}", n, NEWCOMERS_RIVALS[:m], "pub") for n, m in enumerate([2, 2, 2, 2, 1, 0], start=1)),
        *((f"bots={n}", 1, NEWCOMERS_RIVALS[:n], "pub") for n in range(1, 6)),
        *((f"skill={id}", 1, [id] * 2, "pub") for id in ("easy", "classic", "shark", "solver", "random")),
        *((option, 1, NEWCOMERS_RIVALS[:2], "pub") for option in ("speed=fast", "sips=1")),
        ("humans=3&bots=3&skill=shark&rules=bar", 3, ["shark"] * 3, "bar"),
        ("humans=5&bots=0&rules=wild", 5, [], "wild"),
    ],
)
def test_a_url_changes_only_what_it_names_on_a_first_visit(query, people, computers, rules):
    saved = rolled(Phone(f"?{query}"))
    assert (saved.seats, saved.game.rules) == ((*[None] * people, *computers), PRESETS[rules])
    assert saved.game.dice_left == (PRESETS[rules].dice,) * len(saved.seats)
    assert saved.game.names[:people] == tuple(f"Player {seat + 1}" for seat in range(people))


def test_a_game_in_progress_wins_over_url_options():
    assert phone_with(match_at("dudo"), "?rules=pub").saved.game.rules == PRESETS["dudo"]


def test_a_host_that_hides_sips_hides_them_everywhere_even_in_a_game_in_progress():
    phone = phone_with(at_verdict(match_at("pub", [Bid(9, 2), Liar()])), "?hide=sips&sips=1")
    seen = [phone.text]
    play_to_result(phone)
    for name in [
        "Last round",
        "Back",
        "How to play",
        "Back",
        "Review",
        "Back",
        "Main menu",
        "Rules",
        "Change a rule",
    ]:
        seen.append(phone.text)
        phone.tap(name)
    everything = " ".join([*seen, phone.text, *phone.display.said]).lower()
    assert "loses a die" in everything or "lose a die" in everything
    assert "sip" not in everything
    assert "drink" not in everything


def test_house_rules_reach_the_game_and_are_remembered():
    phone = editing("wild")
    for field, value in [("dice", 3), ("penalty", "miss"), ("next_opener", "winner")]:
        edit(phone, field, value)
    tap_through(phone, "Back", ("Forfeit", "custom"), ("The forfeit, in your own words", "Sing"), "Done")
    game = next_game(tap_through(phone, "Skill", ("Dice for computer 1", "2"))).game
    expected = Rules(
        dice=3, ones="wild", penalty="miss", next_opener="winner", forfeit="custom", forfeit_text="Sing"
    )
    assert (game.rules, game.dice_left) == (expected, (3, 2, 3))


def test_a_mix_that_makes_no_sense_cannot_be_chosen_and_the_screen_says_why():
    phone = editing("dudo")
    edit(phone, "exact_call", "spot_on")
    (option,) = phone.control("Exact call").element.find("option", "Spot on")
    assert "disabled" in option.attributes
    assert "Palifico and Spot on do not mix." in phone.text
    assert rolled(tap_through(phone, "Done")).game.rules == PRESETS["dudo"]


@settings(max_examples=30)
@given(st.sampled_from(list(PRESETS)), st.lists(st.sampled_from(EDITS), min_size=1, max_size=8))
def test_the_game_has_every_edit_that_makes_sense_and_no_other(preset, edits):
    phone, expected = editing(preset), PRESETS[preset]
    for field, value in edits:
        edit(phone, field, value)
        expected = changed(expected, field, value)
    assert rolled(tap_through(phone, "Done")).game.rules == expected


def test_shared_rules_open_on_another_phone():
    phone = editing("snyd")
    tap_through(phone, ("Dice each", "6"), "Done", "Skill", ("Dice for player 1", "4"), "Done")
    tap_through(phone, *TO_HOUSE, "Share these rules", "Send the link")
    other = Phone(phone.device.shared[0])
    assert "Fewer dice to start with: You 4." in other.text
    other.tap(ROLL)
    assert (other.saved.game.rules, other.saved.game.dice_left) == (
        replace(PRESETS["snyd"], dice=6),
        (4, 6, 6),
    )


@settings(max_examples=20)
@given(house_rules(), st.sampled_from(["ones", "penalty", "exact_call", "palifico", "next_opener", "dice"]))
def test_the_help_changes_whenever_a_rule_does(rules, field):
    def chapters(rules):
        return help_for(rules).text.partition("Learn in a minute")[2].partition("An example")[0]

    shown = chapters(rules)
    for other in {changed(rules, field, value) for value in EDITOR[field][1]} - {rules}:
        assert chapters(other) != shown


@settings(max_examples=20)
@given(house_rules())
def test_the_worked_example_is_a_round_played_under_the_rules(rules):
    phone = help_for(rules)
    hands = [[int(die.name[0]) for die in cup.find("img")] for cup in phone.page.find("group")]
    count = int(re.search(r"Mara bids (\d+) four", phone.text)[1])
    game = Game(rules, ["Mara", "Finch"], opener=0)
    game.roll(hands)
    game.play(Bid(count, 4))
    game.play(Liar())
    assert f"The total is {game.rounds[0].total}." in phone.text


def test_the_help_in_a_game_is_for_that_games_rules():
    phone = phone_with(match_at("dudo"), rules="snyd")
    phone.tap("How to play")
    assert "only on your turn" in phone.text
    assert "Stair" not in phone.text


def test_url_options_last_for_the_visit_and_the_players_own_changes_for_good():
    phone = Phone("?speed=instant&sips=0")
    phone.tap("Add an opponent")
    phone.tap(ROLL)
    saved = kept(phone, "settings")
    assert (saved["speed"], saved["forfeit"], saved["solo"]["computer_count"]) == ("normal", None, 3)


def test_house_rules_outlast_sips_a_cup_link_and_an_undone_rules_link():
    phone = tap_through(
        Phone(), *TO_HOUSE, ("Dice each", "3"), "Back", ("Play by", "wild"), ("Forfeit", "sip")
    )
    own = next_game(tap_through(phone, ("Play by", "house"), ("Forfeit", "custom"))).game.rules
    assert (own.dice, own.forfeit) == (3, "custom")
    code = pack(document("rules", rules={"dice": 2}))
    assert next_game(Phone(f"#cup={code}", MemoryStorage(phone.storage.items))).game.rules == own
    phone = Phone(f"#house={code}", phone.storage)
    assert next_game(phone).game.rules == Rules(dice=2)
    assert next_game(tap_through(phone, "Undo")).game.rules == own


@pytest.mark.parametrize(
    ("query", "people", "computers"),
    [
        ("names=Ann,Bo", ["Ann", "Bo"], 0),
        ("NAMES=+Ann+Lee+,,山田，<i>Cy,&bots=1", ["Ann Lee", "山田", "<i>Cy"], 1),
        ("names=Ann", ["Ann"], 2),
        ("names=Ann,Bo&humans=3&bots=0", ["Ann", "Bo", "Player 3"], 0),
        ("names=Ann,Bo&humans=1", ["Ann"], 2),
        (f"names={'x' * 50},Bo", ["x" * 20, "Bo"], 0),
        ("names=a,b,c,d,e,f,g,h,i", list("abcdefgh"), 0),
        ("names=", ["Player 1"], 2),
    ],
)
def test_a_url_names_the_players_for_this_visit(query, people, computers):
    phone = Phone(f"?{query}")
    assert "<i>" not in phone.display.markup
    assert any("other names were left out" in said for said in phone.display.said) == (len(people) == 8)
    saved = rolled(phone)
    assert (list(saved.game.names[: len(people)]), sum(map(bool, saved.seats))) == (people, computers)
    assert kept(phone, "settings") is None


def names_shown(phone):
    return [phone.app.context.screens.controls.values[f"name-{seat}"] for seat in range(2)]


def test_a_urls_names_give_way_to_the_players_edit_of_them():
    phone = tap_through(Phone("?names=Ann,Bo"), ("name-1", "Bob")).reloaded()
    assert names_shown(phone) == ["Ann", "Bob"]
    assert names_shown(tap_through(phone, ("name-0", "Anna")).reloaded()) == ["Anna", "Bob"]
    assert names_shown(Phone("?names=Cy,Di", phone.storage)) == ["Cy", "Di"]
    tap_through(Phone("?humans=2", phone.storage), ("name-0", "Eve"))
    assert names_shown(phone.reloaded()) == ["Ann", "Bo"]


def test_hide_takes_a_list_and_a_shared_link_passes_it_on():
    phone = Phone("?hide=Online,+sips,cheese")
    assert "hide something unknown" in phone.text
    assert "sip" not in phone.text
    tap_through(phone, *TO_HOUSE, "Share these rules", "Send the link")
    assert "?hide=online,sips#" in phone.device.shared[0]


def test_each_set_up_rolls_its_own_table_whatever_another_tab_does():
    friends = tap_through(Phone(), *TO_ONE_PHONE, "Add a person")
    alone = tap_through(friends.reloaded(), "Back", "Add an opponent")
    friends.app.refresh()
    assert rolled(friends).seats == (None,) * 3
    alone.app.refresh()
    assert rolled(alone).seats == (None, "easy", "classic", "gambler")


def test_a_table_cannot_be_stepped_past_eight_seats():
    phone = tap_through(Phone("?humans=2&bots=6"), "Add a person")
    assert not phone.offers("Add a computer")
    assert rolled(phone).seats == (*[None] * 3, *NEWCOMERS_RIVALS[:5])


@pytest.mark.parametrize(
    "steps",
    [["Skill", ("Dice for player 1", "2")], ["Rules", ("Forfeit", "custom")]],
    ids=["handicap", "forfeit"],
)
def test_a_changed_table_goes_by_its_own_name_but_not_in_embed_messages(steps):
    phone = tap_through(Phone("?bots=1&speed=instant", embedded=True), *steps, "Done")
    seen = [phone.text]
    for name in (ROLL, "How to play", "Back"):
        seen.append(tap_through(phone, name).text)
    play_to_result(phone)
    seen.append(tap_through(phone, "Review").text)
    assert [("House rules" in text, re.search(r"\bPub\b(?! or)", text)) for text in seen] == [
        (True, None)
    ] * 5
    assert phone.host.messages[-1]["rules"] == "pub"


def test_the_home_screen_says_how_todays_table_stands():
    phone = Phone("?speed=instant")
    assert "Wild Ones for 4" in phone.control("Today").name
    tap_through(phone, "Today", "Play today", *TO_MENU)
    assert "Under way" in phone.control("Today").name
    play_to_result(tap_through(phone, "Today", "Continue"))
    phone.app.back(0)
    assert re.search("You (won|lost) today", phone.control("Today").name)
