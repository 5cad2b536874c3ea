from liarsdice import PRESETS
from liarsdice.engine import documents
from liarsdice.lab.soak.phone import MemoryStorage, Phone
from liarsdice.ui.stored.cup import Cup


def cup_phone(rules="wild"):
    phone = Phone(f"?rules={rules}")
    phone.tap("more")
    phone.tap("cup")
    return phone


def cup_of(phone):
    return phone.app.session.cup.value


def dice_show(phone):
    return "Your dice" in phone.display.markup


def test_dice_are_on_screen_only_while_the_cup_is_held():
    phone = cup_phone()
    phone.tap("roll")
    shown = [dice_show(phone)]
    for finger in ["down", "up", "", ""]:
        phone.tap("peek", finger)
        shown.append(dice_show(phone))
    assert shown == [False, True, False, True, False]
    hand = ", ".join(map(str, sorted(cup_of(phone).hand)))
    assert phone.display.said[1:] == [f"Your dice are {hand}.", "Your dice are hidden."]


def test_every_roll_changes_the_number_and_the_colour():
    phone = cup_phone()
    for number in (1, 2, 3):
        phone.tap("roll")
        assert f"Roll {number}" in phone.text
        assert f"colour-{number}" in phone.display.markup


def test_a_face_is_counted_under_the_rules():
    cup = Cup(PRESETS["bar"], 3, rolls=1, hand=(1, 1, 4, 4, 4), lifted=True)
    items = {"liarsdice:cup": documents.write(cup.to_document()), "liarsdice:resume": "cup"}
    phone = Phone(storage=MemoryStorage(items))
    phone.tap("face-4")
    assert "Five alike: your hand counts as 6 fours" in phone.text
    phone.tap("wild", "0")
    assert "You hold 3 fours" in phone.text


def test_losing_and_regaining_dice_can_be_undone_and_survives_a_reload():
    phone = cup_phone()
    assert "regain" not in phone.live
    for id in ["lose", "lose", "regain", "undo", "roll"]:
        phone.tap(id)
    assert len(cup_of(phone).hand) == 3
    again = phone.reloaded()
    assert (again.display.scene, cup_of(again), dice_show(again)) == ("CupScreen", cup_of(phone), False)


def test_under_lives_the_dice_are_kept():
    phone = cup_phone("bar")
    phone.tap("lose")
    phone.tap("roll")
    assert (cup_of(phone).left, len(cup_of(phone).hand)) == (2, 5)


def test_phones_that_join_by_one_link_share_rules_but_not_dice():
    host = cup_phone("dudo")
    host.tap("invite")
    host.tap("send")
    guests = [Phone(host.device.shared[0]) for _ in range(6)]
    for guest in guests:
        guest.tap("roll")
    assert {cup_of(guest).rules for guest in guests} == {PRESETS["dudo"]}
    assert len({cup_of(guest).hand for guest in guests}) > 1


def test_a_link_with_other_rules_does_not_wipe_a_cup_in_play():
    host, guest = cup_phone("dudo"), cup_phone("pub")
    host.tap("invite")
    host.tap("send")
    guest.tap("roll")
    guest = Phone(host.device.shared[0], guest.storage)
    assert cup_of(guest).rolls == 1
    guest.tap("notice-ok")
    assert cup_of(guest).rules == PRESETS["dudo"]


def test_starting_a_new_game_does_not_hide_a_reroll():
    phone = cup_phone()
    for id in ["roll", "new-game", "confirm", "roll"]:
        phone.tap(id)
    assert "Game 2 Roll 1" in phone.text
    assert "colour-1" not in phone.display.markup
