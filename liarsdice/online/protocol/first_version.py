"""Brings messages of protocol 1 up to date, so that its stored tables and saved logs still open.

Each phone then held one seat, and its player's id is the start of its key.
"""

from typing import Any

from liarsdice.engine.errors import BadSave
from liarsdice.online.protocol.messages import PREFIX_DIGITS
from liarsdice.stored.online import MAX_RESULTS

VERSION = 1
OBSOLETE = ("propose", "hostgone", "react")
WINS_ID = "wins"  # begins the ids of the results that stand for the wins in a roster

_RULES = (
    "dice",
    "ones",
    "penalty",
    "lives",
    "exact_call",
    "palifico",
    "hand_bonus",
    "reroll",
    "opening_minimum",
    "next_opener",
    "forfeit",
    "forfeit_text",
)


def upgrade(kind: str, fields: list[Any]) -> list[Any]:
    """The fields as protocol 2 has them, still unchecked. Raises BadSave."""
    try:
        if kind == "roster":
            term, revision, rules, members, removed, _ = fields
            return [term, revision, _rules(rules), _seats(members), removed, False, 0]
        if kind == "start":
            number, rules, players = fields
            commitments = [[key, chain_hash, ""] for key, _, chain_hash in players]
            return [number, _rules(rules), commitments, _seats(players), False, 0]
        if kind == "sit":  # it is never ready, since that phone could not play by this protocol
            return [fields[0], "player" if fields[3] else "gone", [], 0, 0, 0, 0, "", ""]
    except (LookupError, TypeError, ValueError):
        raise BadSave("the message has the wrong fields") from None
    return fields


def wins(roster_fields: list[Any]) -> tuple[int, list[int]]:
    """The number of the last game that a host had counted, and each member's wins."""
    *_, members, _, counted = roster_fields
    return _count(counted), [min(_count(wins), MAX_RESULTS) for _, _, wins in members]


def _count(value: object) -> int:
    return max(0, value) if type(value) is int else 0


def _rules(values: Any) -> dict[str, Any]:
    return dict(zip(_RULES, values, strict=True))


def _seats(people: Any) -> list[list[Any]]:
    return [[key[:PREFIX_DIGITS], key, name, "", 0, ""] for key, name, _ in people]
