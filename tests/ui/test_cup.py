from liarsdice import PRESETS
from tests.saved import document, rules_document, text
from tests.support.phone import MemoryStorage, Phone
from tests.ui.playing import kept, own_dice, tap_through


def cup_phone(rules="wild"):
    phone = Phone(f"?rules={rules}")
    phone.tap("With friends")
    phone.tap("Dice cups")
    return phone


def cup_of(phone):
    return kept(phone, "cup")


def look(phone):
    """The screen's styling, apart from its words and numbers."""
    return [element.attributes.get("class") for element in phone.page]


def test_dice_are_on_screen_only_while_the_cup_is_held():
    phone = cup_phone()
    phone.tap("Shake and roll")
    shown = [bool(own_dice(phone))]
    for finger in ["down", "up", "", ""]:
        phone.tap("Hold to peek", finger)
        shown.append(bool(own_dice(phone)))
    assert shown == [False, True, False, True, False]
    hand = "{}, {}, {}, {}, and {}".format(*sorted(cup_of(phone)["hand"]))
    assert phone.display.said[1:] == [f"Your dice are {hand}.", "Your dice are hidden."]


def test_every_roll_changes_the_number_and_the_colour():
    phone, looks = cup_phone(), []
    for number in (1, 2, 3):
        phone.tap("Shake and roll")
        assert f"Roll {number}" in phone.text
        assert look(phone) not in looks
        looks.append(look(phone))


def test_a_face_is_counted_under_the_rules():
    cup = document(
        "cup",
        rules=rules_document(PRESETS["bar"]),
        left=3,
        earlier=[],
        rolls=1,
        hand=[1, 1, 4, 4, 4],
        lifted=True,
        game=1,
    )
    items = {"liarsdice:cup": text(cup), "liarsdice:resume": "cup"}
    phone = Phone(storage=MemoryStorage(items))
    phone.tap("Fours")
    assert "Five alike: your hand counts as 6 fours" in phone.text
    phone.tap("Ones are wild", "0")
    assert "You hold 3 fours" in phone.text


def test_losing_and_regaining_dice_can_be_undone_and_survives_a_reload():
    phone = cup_phone()
    assert not phone.offers("Regain a die")
    for name in ["Lose a", "Lose a", "Regain a die", "Undo", "Shake and roll"]:
        phone.tap(name)
    assert len(cup_of(phone)["hand"]) == 3
    again = phone.reloaded()
    assert (again.text, cup_of(again), own_dice(again)) == (phone.text, cup_of(phone), [])


def test_under_lives_the_dice_are_kept():
    phone = cup_phone("bar")
    phone.tap("Lose a")
    phone.tap("Shake and roll")
    assert (cup_of(phone)["left"], len(cup_of(phone)["hand"])) == (2, 5)


def test_phones_that_join_by_one_link_share_rules_but_not_dice():
    host = cup_phone("dudo")
    host.tap("Invite")
    host.tap("Send the link")
    guests = [Phone(host.device.shared[0]) for _ in range(6)]
    for guest in guests:
        guest.tap("Shake and roll")
    assert all(cup_of(guest)["rules"] == vars(PRESETS["dudo"]) for guest in guests)
    assert len({tuple(cup_of(guest)["hand"]) for guest in guests}) > 1


def test_a_link_with_other_rules_does_not_wipe_a_cup_in_play():
    host, guest = cup_phone("dudo"), cup_phone("pub")
    host.tap("Invite")
    host.tap("Send the link")
    guest.tap("Shake and roll")
    guest = Phone(host.device.shared[0], guest.storage)
    assert cup_of(guest)["rolls"] == 1
    guest.tap("Start afresh")
    assert cup_of(guest)["rules"] == vars(PRESETS["dudo"])


def test_starting_a_new_game_does_not_hide_a_reroll():
    phone = tap_through(cup_phone(), "Shake and roll")
    first = set(look(phone))
    tap_through(phone, "New game", "New game", "Shake and roll")
    assert "Game 2 Roll 1" in phone.text
    assert set(look(phone)) != first


def test_the_rules_are_chosen_at_the_cup_until_it_has_been_rolled():
    phone = tap_through(Phone(), "With friends", "Dice cups", "Rules", ("Play by", "snyd"), "Done")
    assert cup_of(phone)["left"] == PRESETS["snyd"].dice
    assert "Dice cup · Snyd" in phone.text
    assert tap_through(phone, "Shake and roll").control("Rules") is None
