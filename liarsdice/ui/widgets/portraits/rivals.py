"""The six rivals. Each looks and reacts as they play: see docs/opponents.md."""

from liarsdice.ui.widgets.portraits import expressions as ex
from liarsdice.ui.widgets.portraits.expressions import Expression, Eye
from liarsdice.ui.widgets.portraits.figure import (
    BROAD,
    LONG_NOSE,
    POINTED,
    ROUND,
    SLIM,
    SQUARE,
    WIDE_NOSE,
    Appearance,
)
from liarsdice.ui.widgets.portraits.shapes import GOLD, WHITE, dots, fill, line, pair, ring

RIVALS = {
    # The hopeful beginner, who shows everything that she feels.
    "mara": Appearance(
        backdrop="#f0cf8e",
        skin="#f0bd98",
        brows="#8a3214",
        coat="#2f6da3",
        head=ROUND,
        build=SLIM,
        lashes=True,
        moods={"neutral": Expression(ex.BRIGHT, ex.BRIGHT, ex.BEAM, tilt=3)},
        behind=dots("#a23c18", 22, pair("42 22 29 30 23 45 22 60 27 72 42 70")),
        clothes=line(WHITE, 2.4, "M25 88Q50 96 75 88M19 96Q50 103 81 96")
        + fill(WHITE, pair("M42 76L50 84Q40 91 35 80Z")),
        under=dots("#c67a4c", 1.2, pair("34 56 37 55 39 57.4 36 58.6")),
        over=fill("#c04e20", "M25 50C19 10 81 10 75 50Q69 43 68 33Q53 35 43 26Q39 33 32 35Q31 44 25 50Z")
        + line("#e57c3e", 1.6, "M49 23Q56 29 65 29M38 24Q35 29 30 31")
        + dots(WHITE, 6, "70 20 74.4 23 72.8 28.2 67.2 28.2 65.6 23")
        + dots(GOLD, 4.6, "70 24.6"),
    ),
    # The retired teacher, who does the sums.
    "otto": Appearance(
        backdrop="#d9b8d6",
        skin="#f1c6a4",
        brows="#8d8781",
        coat="#5b7238",
        nose=WIDE_NOSE,
        brow_width=3.2,
        moods={
            "neutral": Expression(Eye((-9, -9.5)), Eye((-9, -9.5)), ex.Mouth("M46.5 66Q50 67.4 53.5 66Z")),
            "pleased": Expression(ex.JOYFUL, ex.JOYFUL, ex.LAUGH, tilt=-3, drop=-2),
        },
        behind=dots("#c9c5c0", 12, pair("29 33 25 39 25 45")),
        clothes=fill(WHITE, "M40 76L50 80L60 76L50 99Z")
        + fill("#44582a", pair("M40 76L50 99L44 100L33 86L37 84L33 78Z"))
        + fill("#d9453c", pair("M50 82L41 77.5L41 87Z"))
        + dots("#a82d28", 4, "50 82"),
        under=line("#dcab88", 1.1, "M42 31Q50 29 58 31M44 34Q50 32.6 56 34"),
        over=line(
            "#5a3d22",
            1.4,
            ring(40.5, 48, 7.4) + ring(59.5, 48, 7.4) + "M48 47Q50 45.6 52 47" + pair("M33 47L28 46"),
        )
        + fill("#aaa5a0", pair("M50 58.6Q43 56.6 40 61Q38 63 35.6 61.4Q37 66.4 44 64.8Q49 64 50 62Z"))
        + line("#e8706a", 2.6, "M82 34.3L84 31.7")
        + line(GOLD, 2.6, "M73 46L81.6 34.8"),
    ),
    # The gambler, who bluffs for the fun of it.
    "finch": Appearance(
        backdrop="#b5d6e4",
        skin="#bd8055",
        brows="#2b1c14",
        coat="#b23a30",
        head=POINTED,
        nose=LONG_NOSE,
        brow_width=2.3,
        moods={
            "neutral": Expression(ex.HOODED._replace(lid=(-1.8, -1.8)), ex.RAISED, ex.GRIN, tilt=-4),
            "pleased": Expression(Eye((-7, -6.5), 2, shut=-3), ex.RAISED, ex.LAUGH, tilt=-7, drop=-1),
        },
        clothes=fill("#f6e7c8", pair("M42 74L50 88L50 100L44 100L39 85L32 87Z"))
        + line(GOLD, 1.2, "M43 79Q50 88 57 79")
        + line("#7e241f", 1.2, pair("M29 83L31 100M21 87L22 100")),
        under=fill("#2b1c14", pair("M28 33L34 33L31.6 42L31.6 53L28.4 50Z") + "M47.6 70.4H52.4L50 75Z"),
        over=line(GOLD, 1.3, ring(26, 57, 2.2))
        + fill(WHITE, "M66 24L70 6L81 9L76 27Z")
        + fill("#d9453c", "M75.4 10.4L77.2 14.6L73.8 17.6L72 13.4Z")
        + fill("#6a7788", "M26 37C15 25 32 12 52 12C68 12 80 22 74 32Z")
        + line("#8794a5", 1.1, "M50 13Q38 18 34 31M52 13Q62 18 65 28")
        + fill("#46505f", "M25 37Q46 23 74 28Q82 31 79 35Q52 29 25 37Z"),
    ),
    # The fox, who is always looking somewhere else.
    "juno": Appearance(
        backdrop="#f3b9a0",
        skin="#a86b44",
        brows="#24140d",
        coat="#e0a020",
        head=POINTED,
        build=SLIM,
        brow_width=1.8,
        lipstick="#7c1c2c",
        lashes=True,
        moods={
            "neutral": Expression(ex.HOODED, ex.SLY, ex.SMIRK, (1.7, 0.3), 3),
            "pleased": Expression(ex.SLY, ex.SLY, ex.GRIN, (0, 0.3), 7, -1),
        },
        behind=dots("#33201a", 21, "50 13") + line("#573a2e", 1.3, "M44 11Q47 5 54 6"),
        clothes=fill("#c9541e", pair("M42 76Q42 90 50 96L46 100L32 100L33 96L27 94L29 90L24 86Q29 76 42 76Z"))
        + fill("#fbe9cf", pair("M42 77Q42 90 50 96L47 100Q36 92 42 77Z")),
        over=fill("#33201a", "M27 49C19 9 81 9 73 49Q70 34 58 32Q52 30 50 26Q48 30 42 32Q30 34 27 49Z")
        + line("#573a2e", 1.3, pair("M45 23Q34 25 30 35"))
        + line(GOLD, 2.8, "M42.5 19Q50 16 57.5 19")
        + line(GOLD, 1.8, ring(26, 60, 5) + ring(74, 60, 5))
        + dots("#24140d", 1.4, "62 59"),
    ),
    # The shark, who watches and remembers.
    "bram": Appearance(
        backdrop="#c4dcae",
        skin="#e3ad80",
        brows="#40230f",
        coat="#414066",
        head=SQUARE,
        build=BROAD,
        nose=WIDE_NOSE,
        brow_width=3.4,
        moods={
            "neutral": Expression(ex.STERN, ex.STERN, ex.LEVEL, drop=1),
            "thinking": Expression(ex.STERN, ex.SLY, ex.PURSED, (-1.6, 0.3), -4, 1),
            "pleased": Expression(ex.STERN, ex.STERN, ex.FANGS, tilt=-4),
        },
        clothes=fill("#1f1e33", "M38 74H62L55 100H45Z")
        + fill("#57568a", pair("M38 70L46 100L40 100L26 87L31 84L25 77Z"))
        + fill(WHITE, "M47 89H53L50 97Z"),
        under=fill(
            "#6b3d1b",
            "M27.6 44L31 44Q31 58 40 59Q50 55 60 59Q69 58 69 44"
            "L72.4 44C77 70 62 84 50 85C38 84 23 70 27.6 44Z",
        )
        + fill("#dc9f76", "M41 62Q50 58 59 62Q58 70.6 50 70.6Q42 70.6 41 62Z")
        + line("#8d5a2c", 1.3, pair("M35 66Q37 73 41 76M46 75L47 80"))
        + line("#b8705a", 1.2, "M65 51L62.4 57"),
        over=fill("#512c12", pair("M50 58.4Q41 56.6 37.6 64Q44 61.4 50 61.2Z"))
        + fill("#6a4429", "M29 30C29 14 33 6 39 7Q50 12 61 7C67 6 71 14 71 30Z")
        + fill("#eadcc0", "M29.4 22Q50 26 70.6 22L71 30H29Z")
        + fill("#55341e", "M10 28Q20 26 29 27Q50 30 71 27Q80 26 90 28Q84 37 50 35Q16 37 10 28Z"),
    ),
    # The master, whose face hardly moves.
    "sable": Appearance(
        backdrop="#d8d2c2",
        skin="#e2b48c",
        brows="#1d1d2b",
        coat="#73295f",
        head=POINTED,
        build=SLIM,
        nose=LONG_NOSE,
        brow_width=1.6,
        lipstick="#a3152f",
        lashes=True,
        ears=False,
        moods={
            "neutral": Expression(ex.HOODED, ex.HOODED, ex.LEVEL),
            "thinking": Expression(ex.HOODED, ex.SLY, ex.LEVEL, (-1.5, 0.6), -4),
            "pleased": Expression(ex.SLY, ex.SLY, ex.SMILE, (0, 0.4), -4, -2),
            "worried": Expression(ex.ANXIOUS, ex.ANXIOUS, ex.PURSED, (-1.3, 0.3), drop=1),
            "shocked": Expression(ex.STARING, ex.STARING, ex.OH, drop=-2),
        },
        behind=fill("#1d1d2b", "M22 66C12 0 88 0 78 66Q50 78 22 66Z"),
        clothes=fill("#4a173d", pair("M42 82L30 68L27 82L42 100L50 100Z"))
        + fill("#1d1d2b", "M42 73Q50 77 58 73V84L50 100L42 84Z")
        + fill("#6fe0d0", "M50 82L53.4 87L50 92L46.6 87Z"),
        over=fill(
            "#34344f",
            "M22 66C12 0 88 0 78 66Q72 71 65 69Q72 54 68.5 34Q50 31 31.5 34Q28 54 35 69Q28 71 22 66Z",
        )
        + fill("#e9e6f2", "M53 16.6Q66 20 67 33.8L61.4 33Q61 22 53 16.6Z")
        + line("#55557a", 1.5, "M44 20Q31 23 27 38"),
    ),
}
