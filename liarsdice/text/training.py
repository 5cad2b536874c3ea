"""The player's progress, in words."""

from liarsdice.coach.habits import CostliestHabit
from liarsdice.text import _, ngettext, sentences


def habit_name(finding: CostliestHabit) -> str:
    return {
        "early_call": _("You call too early"),
        "late_call": _("You raise when you should call"),
        "exact_call": _("You misjudge the exact call"),
        "overbid": _("You bid too high"),
        "underbid": _("You bid too low"),
        "wrong_face": _("You pick the wrong face"),
    }[finding.habit]


def habit_evidence(finding: CostliestHabit) -> str:
    count, times = finding.mistakes, finding.times
    share = {
        "early_call": ngettext(
            "In {times} of your last {count} mistake, you called where a raise was safer.",
            "In {times} of your last {count} mistakes, you called where a raise was safer.",
            count,
            times=times,
        ),
        "late_call": ngettext(
            "In {times} of your last {count} mistake, you raised where a call was safer.",
            "In {times} of your last {count} mistakes, you raised where a call was safer.",
            count,
            times=times,
        ),
        "exact_call": ngettext(
            "In {times} of your last {count} mistake, you made or missed an exact call.",
            "In {times} of your last {count} mistakes, you made or missed an exact call.",
            count,
            times=times,
        ),
        "overbid": ngettext(
            "In {times} of your last {count} mistake, a lower bid was safer.",
            "In {times} of your last {count} mistakes, a lower bid was safer.",
            count,
            times=times,
        ),
        "underbid": ngettext(
            "In {times} of your last {count} mistake, a higher bid was safer.",
            "In {times} of your last {count} mistakes, a higher bid was safer.",
            count,
            times=times,
        ),
        "wrong_face": ngettext(
            "In {times} of your last {count} mistake, another face was safer.",
            "In {times} of your last {count} mistakes, another face was safer.",
            count,
            times=times,
        ),
    }[finding.habit]
    cost = ngettext(
        "On average, each added {count} point to your chance of losing.",
        "On average, each added {count} points to your chance of losing.",
        finding.mean_gap,
    )
    return sentences(share, cost)
