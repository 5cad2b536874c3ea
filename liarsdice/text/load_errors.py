"""Messages about saves, links and files that cannot be used. The parser's own message is never shown."""

from liarsdice.engine.errors import Fault
from liarsdice.text import _


def cannot_save() -> str:
    return _("This browser cannot save the game. You can still play, but a reload may lose it.")


def set_aside(name: str, newer: bool) -> str:
    name = "record" if name in ("rivals", "progress", "topics") else name  # to a player, these are the record
    if newer:
        return {
            "settings": _("Your settings are from a newer version. They have been set aside."),
            "record": _("Your record is from a newer version. It has been set aside."),
            "evening": _("The evening’s points are from a newer version. They have been set aside."),
        }.get(name, _("A saved game is from a newer version. It is set aside until this one is updated."))
    return {
        "settings": _("Your saved settings were damaged, so they have been set aside."),
        "record": _("Your saved record was damaged, so it has been set aside."),
        "evening": _("The evening’s points were damaged, so they have been set aside."),
    }.get(name, _("A saved game was damaged, so it has been set aside."))


def link_fault(fault: Fault) -> str:
    return {
        "damaged": _("That link is cut off or damaged. Ask for it again."),
        "newer": _("That link is from a newer version of the game. Reload to update, then open it again."),
        "too_big": _("That link is too large to be one of ours."),
        "foreign": _("That link does not hold what it says."),
    }[fault]


def file_fault(fault: Fault, wrong_kind: str) -> str:
    return {
        "damaged": _("That file is damaged or cut off, so nothing was loaded."),
        "newer": _("That file is from a newer version of the game. Reload to update, then try again."),
        "too_big": _("That file is too large to be one of ours."),
    }.get(fault, wrong_kind)


def text_fault(fault: Fault, wrong_kind: str) -> str:
    return {
        "damaged": _("That text is damaged or cut off, so nothing was loaded. Copy all of it again."),
        "newer": _("That text is from a newer version of the game. Reload to update, then try again."),
        "too_big": _("That text is too large to be one of ours."),
    }.get(fault, wrong_kind)
