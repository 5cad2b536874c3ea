"""The regulars, who take the seats that no rival has."""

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

REGULARS = {
    "ines": Appearance(
        backdrop="#f2d3d8",
        skin="#cc9266",
        brows="#2e1a12",
        coat="#1f8580",
        build=SLIM,
        lipstick="#b02a34",
        lashes=True,
        ears=False,
        moods={"neutral": CALM},
        behind=fill("#3b2117", "M17 88Q12 76 19 64C10 0 90 0 81 64Q88 76 83 88Z"),
        clothes=dots("#e8604c", 3.6, pair("40 81 42.6 85 47.4 87.6")),
        over=fill("#4d2c1d", "M25 58C15 6 85 6 75 58Q70 46 68 35Q60 33 56 26Q46 35 33 36Q30 46 25 58Z")
        + line("#744830", 1.4, "M50 23Q42 30 31 31")
        + dots("#d9354a", 12, "72 29")
        + line("#8e1630", 1.2, "M72 29Q75 28 74 32Q69 34 68.6 29Q70 24 75 26"),
    ),
    "kit": Appearance(
        backdrop="#c3c9ee",
        skin="#f0c3a0",
        brows="#a06c14",
        coat="#596070",
        head=POINTED,
        moods={"neutral": WRY},
        clothes=fill("#757d90", pair("M42 72Q28 72 29 81Q36 90 50 89L50 84Q42 82 42 72Z"))
        + line(WHITE, 1.4, pair("M44 88L43 98")),
        over=fill(
            "#e2a92e",
            "M28 49L23 32L27 31L24 20L33 21L35 10L44 16L52 6L57 15L68 10L68 20"
            "L77 21L74 30L77 33L72 49L68 33L60 30L55 34L49 29L41 33L38 30L32 34Z",
        )
        + line("#f8d772", 1.4, "M38 18L42 25M52 14L53 24M64 18L62 25"),
    ),
    "hugo": Appearance(
        backdrop="#f1e2a6",
        skin="#dba377",
        brows="#33261d",
        coat="#5f6b7c",
        head=ROUND,
        build=BROAD,
        nose=WIDE_NOSE,
        brow_width=2.8,
        clothes=fill(WHITE, "M39 73L50 80L61 73L55 100H45Z")
        + fill("#c8453b", "M47 80H53L52 85L54.6 100H45.4L48 85Z")
        + fill("#48525f", pair("M39 73L46 100L41 100L30 84Z")),
        over=fill("#40302a", "M28 48C20 26 30 18 38 19C52 9 82 16 72 48L68 32Q52 35 39 27Q33 31 32 35Z")
        + line("#6b554a", 1.4, "M44 22Q56 19 66 26")
        + fill("#40302a", pair("M50 58.6Q42 57 39 63.4Q46 62.6 50 61Z")),
    ),
    "noor": Appearance(
        backdrop="#f5d9b8",
        skin="#cf9868",
        brows="#33201a",
        coat="#8a4254",
        build=SLIM,
        lashes=True,
        ears=False,
        clothes=fill("#27707f", "M28 68H72L74 84Q56 102 28 86Z") + line("#3b93a5", 1.5, "M32 83Q52 92 70 79"),
        over=fill("#f3e3c4", "M30 38Q50 10 70 38Q50 25 30 38Z")
        + fill("#3b93a5", HEADSCARF)
        + line("#69b8c6", 1.4, "M44 19Q27 25 25 44")
        + dots(GOLD, 3.4, "72 62"),
    ),
    "teo": Appearance(
        backdrop="#a9e0d2",
        skin="#96603c",
        brows="#1f1510",
        coat="#dc6a30",
        nose=WIDE_NOSE,
        brow_width=2.4,
        moods={"neutral": CHEERFUL},
        behind=line("#30201a", 6, pair("M46 22Q36 8 26 16M40 24Q24 18 19 32M34 28Q21 32 20 48M48 20L45 8")),
        clothes=dots("#fbd9a0", 4.4, pair("22 92 31 85 35 95 44 93"))
        + fill("#f9b35c", pair("M42 75L50 86L40 87L36 78Z")),
        over=fill("#30201a", "M27 46C20 10 80 10 73 46L68 33H32Z")
        + line("#f6c445", 4.4, "M29 35Q50 22 71 35"),
    ),
    "wren": Appearance(
        backdrop="#cfe3f2",
        skin="#f3cdb0",
        brows="#7a4c22",
        coat="#b4552d",
        head=ROUND,
        build=SLIM,
        lashes=True,
        ears=False,
        clothes=line("#ecd9b4", 8, "M39 76Q50 84 61 76M57 83L59 100"),
        over=dots("#96622e", 8.4, pair("27 42 26 49 26 56 26.4 63 27 70 28 77 28 84"))
        + dots(WHITE, 11, "50 8")
        + fill("#5570c4", "M26 33C25 3 75 3 74 33Z")
        + line("#8ba1e4", 7, "M27 34Q50 25 73 34")
        + dots(WHITE, 2, pair("35 22 42 19.4 50 18.6")),
    ),
    "lars": Appearance(
        backdrop="#9fc3d9",
        skin="#eeb896",
        brows="#f4efe4",
        coat="#2a4f78",
        head=SQUARE,
        build=BROAD,
        nose=LONG_NOSE,
        brow_width=3.2,
        moods={"neutral": CALM},
        clothes=line(
            "#dfe8ee", 2, "M10 93L17 88L24 93L31 88L38 93L44 88L50 93L56 88L62 93L69 88L76 93L83 88L90 93"
        ),
        under=fill(
            "#ece5d6",
            "M27.6 36L32 36Q29 58 38 65Q50 76 62 65Q71 58 68 36"
            "L72.4 36C79 70 64 83 50 83C36 83 21 70 27.6 36Z",
        ),
        over=fill(WHITE, "M28 29L21 18Q50 3 79 18L72 29Z")
        + fill("#213a58", "M27 25H73L75 35Q50 30 25 35Z")
        + line(GOLD, 1.4, "M30 28.4H70" + ring(50, 18.6, 2.8)),
    ),
    "yuki": Appearance(
        backdrop="#e6c6ee",
        skin="#f3d2ae",
        brows="#262636",
        coat="#3568b4",
        head=ROUND,
        build=SLIM,
        brow_width=1.6,
        lashes=True,
        ears=False,
        moods={"neutral": CHEERFUL},
        behind=dots("#2c2c40", 19, pair("27 20")) + line("#f0a73a", 2.6, pair("M26 29L36 20")),
        clothes=line("#f0a73a", 4.4, "M40 78Q50 88 60 78"),
        over=fill("#2c2c40", "M26 60C14 6 86 6 74 60L68.6 34L57 33L55 28L52 33L31.4 34Z")
        + line("#565678", 1.5, "M35 27Q41 21 50 21"),
    ),
}
