"""The faces that people choose from, by the ids in `liarsdice.text.faces`."""

from liarsdice.ui.widgets.portraits.expressions import CALM, CHEERFUL, WRY
from liarsdice.ui.widgets.portraits.figure import (
    BROAD,
    HEADSCARF,
    LONG_NOSE,
    POINTED,
    ROUND,
    SLIM,
    SQUARE,
    WIDE_NOSE,
    Appearance,
)
from liarsdice.ui.widgets.portraits.shapes import GOLD, WHITE, dots, fill, line, pair, ring

_FULL_BEARD = (
    "M27.6 44L31 44Q31 58 40 59Q50 56 60 59Q69 58 69 44L72.4 44C76 68 63 80 50 80C37 80 24 68 27.6 44Z"
)
_GAP_IN_BEARD = "M40.4 61.6Q50 58.6 59.6 61.6Q59 70.8 50 70.8Q41 70.8 40.4 61.6Z"

PEOPLE = {
    "curls": Appearance(
        backdrop="#f6d38c",
        skin="#9a623d",
        brows="#24140d",
        coat="#e26a32",
        nose=WIDE_NOSE,
        brow_width=2.2,
        moods={"neutral": CHEERFUL},
        behind=dots("#33211b", 19, pair("44 15 32 19 24 29 23 41")),
        clothes=line("#b94c1e", 2.6, "M40.6 78Q50 90 59.4 78"),
        over=dots("#33211b", 11, pair("46 26 38 27.6 31 32 50 20"))
        + line(
            "#5e4234",
            1.3,
            "M28 24Q29 19 34 20M41 15Q44 11 48 14M57 17Q62 15 64 20M69 27Q74 27 74 32M44 24Q47 20 51 23",
        ),
    ),
    "bob": Appearance(
        backdrop="#bfe3dc",
        skin="#f2cfa8",
        brows="#33201a",
        coat="#d9454f",
        head=ROUND,
        build=SLIM,
        brow_width=1.7,
        lashes=True,
        ears=False,
        behind=fill("#2e1c18", "M22 68C10 0 90 0 78 68Q50 78 22 68Z"),
        clothes=fill(WHITE, pair("M42 76L50 84Q41 92 35 80Z")),
        over=fill(
            "#472b22",
            "M22 68C10 0 90 0 78 68Q73 73 67 71Q72 54 68 37Q50 36 41 26Q37 33 32 37Q28 54 33 71Q27 73 22 68Z",
        )
        + line("#74493a", 1.5, "M47 22Q56 30 68 30")
        + line(GOLD, 1.8, "M26 37L32 31M26.6 41L31 37"),
    ),
    "beard": Appearance(
        backdrop="#cfd9f4",
        skin="#ecb994",
        brows="#5c3a1e",
        coat="#3f7d4e",
        head=SQUARE,
        build=BROAD,
        nose=LONG_NOSE,
        brow_width=2.7,
        clothes=line("#2a5636", 3, pair("M20 83L20 100M34 78L34 100") + "M10 92H90")
        + fill(WHITE, "M42 78H58L50 92Z"),
        under=fill("#80522a", _FULL_BEARD) + fill("#e5ad88", _GAP_IN_BEARD),
        over=fill(
            "#80522a", "M28 47C21 30 26 21 33 20C38 8 60 9 69 14Q66 17 68 20Q79 26 72 47L68 32Q50 27 32 33Z"
        )
        + line("#ab7844", 1.5, "M37 25Q43 15 58 16M48 25Q54 20 62 22"),
    ),
    "braids": Appearance(
        backdrop="#f7c6b4",
        skin="#7d4a2d",
        brows="#1c0f0a",
        coat="#8a55c4",
        head=POINTED,
        build=SLIM,
        nose=WIDE_NOSE,
        brow_width=1.8,
        lashes=True,
        ears=False,
        moods={"neutral": CHEERFUL},
        behind=fill("#221511", "M22 80C12 0 88 0 78 80Z"),
        clothes=line(GOLD, 1.6, "M41 80Q50 92 59 80"),
        over=line(
            "#3b261e",
            4.6,
            pair("M49 18Q20 18 20 52L19 86M49 22Q25 24 25 52L25 91M48 26.6Q30 30 29.4 46L30.6 86"),
        )
        + line("#66463a", 0.9, pair("M46 20Q22 22 22.4 52L22 84M46 24.6Q27 28 27.4 50L28 84"))
        + dots(GOLD, 4.4, pair("19 82 25 88 30.6 80")),
    ),
    "cap": Appearance(
        backdrop="#f4e3a1",
        skin="#cf9565",
        brows="#2b1c14",
        coat="#e9e2d2",
        brow_width=2.4,
        moods={"neutral": WRY},
        clothes=fill("#2f62ad", pair("M38 77Q32 88 32 100L10 100C11 85 23 80 38 77Z"))
        + line("#2f62ad", 2.6, "M41 78Q50 90 59 78"),
        over=fill("#33231a", pair("M26 32L34 32L31 42L30 50L27 46Z"))
        + fill("#d6403a", "M26.6 33C25 4 75 4 73.4 33Z")
        + fill("#a32a28", "M23 37Q26 26 50 26Q74 26 77 37Q50 29 23 37Z")
        + fill(WHITE, "M46 15.6H54V23.6H46Z")
        + dots("#a32a28", 2, "48 17.6 52 21.6"),
    ),
    "scarf": Appearance(
        backdrop="#cde8c4",
        skin="#dba77c",
        brows="#33201a",
        coat="#35577d",
        build=SLIM,
        lipstick="#a8484a",
        lashes=True,
        ears=False,
        moods={"neutral": CALM},
        clothes=fill("#c25f6e", "M28 68H72L73 84Q68 92 60 92L64 100H48Q30 94 27 84Z")
        + line("#e58593", 1.5, "M31 80Q46 92 68 84"),
        over=fill("#7c3046", "M30 38Q50 10 70 38Q50 25 30 38Z")
        + fill("#e58593", HEADSCARF)
        + dots("#fde6dc", 2.2, pair("44 19 35 24 28 32 25 43 25 55 29 66 37 74 46 78")),
    ),
    "silver": Appearance(
        backdrop="#c9c2ee",
        skin="#f2cbb0",
        brows="#97939f",
        coat="#2f8f9d",
        head=ROUND,
        build=SLIM,
        brow_width=1.7,
        lipstick="#c2485c",
        lashes=True,
        moods={"neutral": CALM},
        behind=dots("#bfbcc9", 16, "50 12") + dots("#bfbcc9", 15, pair("27 34 24 44")),
        clothes=dots(WHITE, 3.8, pair("40 80 42 84 45.6 86.8 50 87.8")),
        under=line("#d9a488", 1, pair("M41 57.6Q39 60 39.4 63M33.6 50L31.4 51")),
        over=fill("#e2e0e8", "M27 47C17 8 83 8 73 47Q68 42 67 34Q56 34 50 27Q44 34 33 34Q32 42 27 47Z")
        + line("#b4b0c0", 1.2, pair("M46 22Q40 29 31 29"))
        + dots(WHITE, 4, pair("26.6 56.4")),
    ),
    "turban": Appearance(
        backdrop="#b9def0",
        skin="#b97c50",
        brows="#241812",
        coat="#48506e",
        nose=LONG_NOSE,
        brow_width=2.6,
        moods={"neutral": CHEERFUL},
        clothes=fill(WHITE, "M39 76H61L54 100H46Z") + dots(GOLD, 2, "50 88 50 95"),
        under=fill("#3d2a21", _FULL_BEARD) + fill("#b97c50", _GAP_IN_BEARD),
        over=fill("#d97a16", "M26 52C12 22 34 7 50 7C66 7 88 22 74 52Q69 34 50 27Q31 34 26 52Z")
        + fill("#f59d2a", "M26 52C14 26 30 12 58 8Q66 10 70 15Q60 22 50 27Q31 34 26 52Z")
        + line("#b85f10", 1.1, "M24 38Q34 22 64 14M27 26Q38 15 56 11M58 24Q70 28 76 39M65 20Q72 23 76 29"),
    ),
    "ginger": Appearance(
        backdrop="#c3e4c9",
        skin="#f7d3b8",
        brows="#b5521c",
        coat="#40689c",
        head=POINTED,
        build=SLIM,
        brow_width=1.8,
        lashes=True,
        ears=False,
        behind=fill("#bd5518", "M18 90Q14 74 20 60C12 0 88 0 80 60Q86 74 82 90Z"),
        clothes=fill("#f4e8cf", "M38 79L42 78Q50 88 58 78L62 79L59 100H41Z") + dots(GOLD, 2, pair("35 90")),
        under=dots("#d48c5c", 1.2, pair("34 56 37 55 39.4 57 36 58.6 43 54.6")),
        over=fill("#e0752a", "M23 74C10 0 90 0 77 74Q69 62 69.6 42Q66 32 50 26Q34 32 30.4 42Q31 62 23 74Z")
        + line("#f7a35a", 1.4, pair("M45 22Q28 28 26 46")),
    ),
    "shaved": Appearance(
        backdrop="#f3c9a0",
        skin="#85512f",
        brows="#1c0f0a",
        coat="#d8a526",
        head=SQUARE,
        build=BROAD,
        nose=WIDE_NOSE,
        brow_width=2.6,
        moods={"neutral": CALM},
        clothes=fill("#b0821a", "M40 70H60V82Q50 88 40 82Z"),
        under=line("#9a6644", 2.4, "M37 30Q41 26 47 25.6")
        + fill("#4c2b1a", "M28.8 57Q35 69 43 70Q50 72 57 70Q65 69 71.2 57Q70 77 50 77Q30 77 28.8 57Z"),
        over=dots(WHITE, 2.4, "73.6 54"),
    ),
    "pink": Appearance(
        backdrop="#bfd6f2",
        skin="#ebc09a",
        brows="#6b3050",
        coat="#464654",
        head=POINTED,
        build=SLIM,
        moods={"neutral": WRY},
        clothes=fill("#f0ead8", "M42 79Q50 88 58 79L57 100H43Z")
        + fill("#646476", pair("M42 76L44 97L32 87L36 84L33 80Z"))
        + dots("#d8dce4", 1.8, pair("27 87 23 91 37 87")),
        over=fill("#6b4a58", "M28 47Q25 30 35 24L38 30Q31 34 28 47Z")
        + fill("#f0609e", "M33 29C30 12 52 6 66 14C82 20 79 42 74 56Q69 46 68 36Q48 37 33 29Z")
        + line("#ffa3c8", 1.5, "M40 21Q54 13 67 22M46 28Q58 26 70 31")
        + line("#d8dce4", 1.1, ring(25.6, 56, 2)),
    ),
    "elder": Appearance(
        backdrop="#e8d9b8",
        skin="#a56e48",
        brows="#eeeae2",
        coat="#8e3b3b",
        nose=WIDE_NOSE,
        brow_width=2.8,
        moods={"neutral": CALM},
        clothes=fill("#c9dcec", "M40 76H60L50 98Z") + line("#6e2a2a", 2.4, "M39 77L50 99L61 77"),
        under=fill("#e4e0d8", _FULL_BEARD)
        + fill("#a56e48", _GAP_IN_BEARD)
        + line("#8a5636", 1, "M43 32.6Q50 31 57 32.6"),
        over=fill("#e4e0d8", "M27 47C20 10 80 10 73 47L69 38Q68 25 50 27Q32 25 31 38Z")
        + line(
            "#2a1c16",
            1.5,
            pair("M33 42.4L47.4 42.4Q48.6 54.6 40.4 54.6Q32.4 54.6 33 42.4ZM47.6 46L50 45.4M33 45L28 45"),
        ),
    ),
}
