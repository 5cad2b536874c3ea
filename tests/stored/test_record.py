"""Every game counts once, however records are passed among devices."""

import json
from collections import Counter
from datetime import date, timedelta
from functools import reduce
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from liarsdice import BadSave
from liarsdice.engine import documents
from liarsdice.stored.history import GameOutcome, History, PlayedGame, Tally, sum_of
from liarsdice.stored.progress import Progress, ReviewedGame
from liarsdice.stored.record import Record
from liarsdice.stored.slots import Saves
from liarsdice.stored.store import Store
from tests.saved import document, text
from tests.support.phone import MemoryStorage

FIXTURES = Path(__file__).parents[1] / "fixtures"
DAY = "2030-01-31"


def fixture_text(name):
    return (FIXTURES / f"{name}.json").read_text("utf-8")


def game(random, day=DAY):
    bot = random.choice(["easy", "fox"])
    outcome = GameOutcome(
        bot, random.choice(["pub", "wild"]), random.random() < 0.4, random.choice(["", bot])
    )
    calls, bluffs = (Tally(*sorted(random.choices(range(9), k=2))) for _ in range(2))
    return PlayedGame(day, 0, random.randbytes(6).hex(), outcome, calls, bluffs)


def games(count, seed=0):
    random = Random(seed)
    return [game(random) for _ in range(count)]


def after(record, *played):
    return record._replace(history=reduce(History.plus, played, record.history))


def exported(record):
    return Record.from_document(documents.read(documents.write(record.to_document())))


def scores(played, key):
    keys = {key(each.outcome) for each in played} - {""}
    return {k: sum_of((each.outcome.won, 1) for each in played if key(each.outcome) == k) for k in keys}


def true_totals(played):
    """The games, the ladder, the calls and the bluffs."""
    return (
        scores(played, lambda outcome: outcome[:2]),
        scores(played, lambda outcome: outcome.rival),
        sum_of(each.calls for each in played),
        sum_of(each.bluffs for each in played),
    )


def old(played, under_way=()):
    """As format version 1 kept these games, after a reset with those `under_way`."""
    tables, ladder, calls, bluffs = true_totals(played)
    rows = [{"opponent": bot, "rules": rules, "won": won} for (bot, rules), won in tables.items()]
    ids = [*under_way, *(each.id for each in played)][-1000:]
    rivals = document("rivals", games=[], ladder=ladder)
    whole = document("record", games=rows, calls=calls, bluffs=bluffs, days={}, days_won=[], counted=ids)
    return Record.from_document(json.loads(text(whole | {"rivals": rivals})))


def wins_and_losses(record):
    totals = record.totals
    tallies = (totals.games | totals.ladder).items()
    return Counter(
        {(key, won): good if won else total - good for key, (good, total) in tallies for won in (0, 1)}
    )


@pytest.mark.parametrize("seed", range(60))
def test_each_device_counts_exactly_the_games_that_have_reached_it(seed):
    random = Random(seed)
    records, truths, files = [], [], []
    for device in range(random.randint(1, 5)):
        before = games(random.choice([0, 1, 6]), f"{seed} {device}")
        records.append(old(before, ["lesson"]))
        truths.append(set(before))
        backup = before[: random.randint(0, len(before))]
        files.append((old(backup, ["lesson"]), set(backup)))
    for _ in range(60):
        at, step = random.randrange(len(records)), random.random()
        if step < 0.4:
            played = game(random, f"2030-01-{random.randint(1, 3):02}")
            records[at], truths[at] = after(records[at], played), truths[at] | {played}
        elif step < 0.6:
            files.append((exported(records[at]), truths[at]))
        elif step < 0.95:
            record, truth = random.choice(files)
            records[at], truths[at] = records[at].merged(record), truths[at] | truth
        else:
            records[at], truths[at] = Record(), set()
        assert records[at].totals[:4] == true_totals(truths[at])
    a, b, c = (random.choice(files)[0] for _ in range(3))
    assert a.merged(b) == b.merged(a) == a.merged(b).merged(b)
    assert a.merged(b).merged(c) == a.merged(b.merged(c))


@pytest.mark.parametrize("seed", range(100))
def test_old_records_that_share_games_count_each_once_and_keep_every_win_and_loss(seed):
    random = Random(seed)
    common = games(random.randint(0, 8), seed)
    own = [games(random.randint(0, 8), f"{seed} {device}") for device in range(2)]
    records = [old(common + each, [f"lesson {device}"]) for device, each in enumerate(own)]
    merged = records[0].merged(records[1])
    totals = merged.totals
    assert totals.all_games.total == len(common) + sum(map(len, own))
    assert all(wins_and_losses(record) <= wins_and_losses(merged) for record in records)
    for rival, (won, played) in totals.ladder.items():
        against = sum_of(tally for (bot, _), tally in totals.games.items() if bot == rival)
        assert won <= against.successes
        assert played - won <= against.total - against.successes


@pytest.mark.parametrize("kept_as", [old, lambda played: after(Record(), *played)], ids=["old", "new"])
def test_two_phones_that_share_one_game(kept_as):
    played = [
        each._replace(outcome=GameOutcome("easy", "pub", n in (1, 2))) for n, each in enumerate(games(8))
    ]
    a, b = kept_as(played[:4]), kept_as([played[0], *played[4:]])
    assert a.merged(b).totals.all_games == (2, 8)


@pytest.mark.parametrize(
    ("spans", "total"),
    [
        ([(0, 1001), (1001, 1301)], 1301),
        ([(0, 1200), (0, 1500)], 1500),
        ([(0, 300), (0, 1500)], 1500),
        ([(0, 300), (0, 900), (0, 1100), (1100, 1500)], 1500),
    ],
)
def test_old_records_with_more_games_than_ids(spans, total):
    played = games(total)
    for order in permutations(old(played[start:end]) for start, end in spans):
        assert reduce(Record.merged, order).totals[:4] == true_totals(played)


def test_old_records_that_parted_after_more_games_than_they_have_ids():
    played = games(1600)
    assert old(played[:1500]).merged(old(played[:1200] + played[1500:])).totals.all_games.total == 1600


def test_a_game_that_was_under_way_at_an_old_reset_hides_no_other():
    first, second = (each._replace(outcome=GameOutcome("easy", "pub", True)) for each in games(2))
    assert old([first]).merged(old([second], under_way=[first.id])).totals.all_games == (2, 2)


def test_a_game_that_both_releases_counted_counts_once():
    played = games(3)
    assert old(played[:2]).merged(after(Record(), *played[1:])).totals[:4] == true_totals(played)


def test_games_keep_their_dates_and_their_order():
    played = [*games(20), game(Random(1), "2030-02-01")]
    record = Record().merged(exported(after(Record(), *played)))
    assert [(each.day, each.id) for each in record.history.games()] == [(e.day, e.id) for e in played]


def test_ten_games_a_day_for_ten_years_take_under_a_megabyte():
    random, days = Random(0), ((date(2030, 1, 1) + timedelta(n)).isoformat() for n in range(3653))
    record = Record(History.of(game(random, day) for day in days for _ in range(10)))
    assert len(documents.write(record.to_document())) < 1_000_000
    assert record.merged(exported(record)).totals.all_games.total == 36_530


def tab(storage):
    return Saves(Store(storage, pytest.fail))


def finish(saves, played):
    saves.record.save(after(saves.record.current, played))


def test_two_tabs_that_save_at_the_same_moment_keep_both_games():
    storage, played = MemoryStorage(), games(2)
    tabs = [tab(storage), tab(storage)]
    assert [each.record.value for each in tabs] == [None, None]
    for each, its_game in zip(tabs, played, strict=True):
        finish(each, its_game)
    for each in tabs * 2:
        each.catch_up()
    assert [each.catch_up() for each in tabs] == [set(), set()]
    assert all(each.record.current.totals[:4] == true_totals(played) for each in (*tabs, tab(storage)))


def test_another_tab_does_not_undo_a_reset():
    storage = MemoryStorage()
    first, second = tab(storage), tab(storage)
    finish(first, *games(1))
    second.record.erase_to(Record())
    first.catch_up()
    assert first.record.current.totals.games == tab(storage).record.current.totals.games == {}


def test_a_stored_old_record_keeps_every_count_and_becomes_one_document():
    storage = MemoryStorage({f"liarsdice:{name}": fixture_text(f"{name}-1") for name in ("record", "rivals")})
    saves = tab(storage)
    saves.record.save(saves.record.current)
    assert list(storage.items) == ["liarsdice:record"]
    record = tab(storage).record.current
    assert record == Record.from_document(json.loads(fixture_text("record-1-rivals")))
    assert record.totals == (
        {
            ("classic", "pub"): (7, 12),
            ("mixed", "house"): (1, 6),
            ("fox", "pub"): (1, 3),
            ("mybot:Cautious", "wild"): (2, 2),
        },
        {"easy": (1, 1), "fox": (1, 3)},
        (41, 70),
        (22, 51),
        {"2026-12-24": (5, 8), "2026-12-25": (2, 7)},
        {"2026-12-24"},
    )


def test_damage_to_the_old_rivals_spares_the_rest():
    storage = MemoryStorage({"liarsdice:record": fixture_text("record-1"), "liarsdice:rivals": "{}"})
    troubles = []
    saves = Saves(Store(storage, lambda *trouble: troubles.append(trouble)))
    assert (saves.record.current.totals.all_games, troubles) == ((8, 18), [("damaged", "rivals")])


def test_a_record_that_an_older_release_set_aside_comes_back():
    aside = text(after(Record(), *games(2)).to_document())
    storage = MemoryStorage({"liarsdice:record": fixture_text("record-1"), "liarsdice:aside:record:1": aside})
    assert tab(storage).record.current.totals.all_games.total == 20
    assert list(storage.items) == ["liarsdice:record"]


def test_version_2_opens_whole_and_is_written_back_unchanged():
    written = json.loads(fixture_text("record-2"))
    record = Record.from_document(written)
    assert json.loads(text(record.to_document())) == written
    assert record.history.games() == [
        PlayedGame(DAY, 0, "0123456789ab", GameOutcome("fox", "pub", True, "fox"), (2, 3), (1, 4)),
        PlayedGame(DAY, 1, "00ff00ff00ff", GameOutcome("shark", "wild", False, "", (3, 8)), (1, 2), (0, 1)),
    ]
    assert (record.totals.all_games, record.totals.ladder["fox"]) == ((12, 25), (2, 4))


@pytest.mark.parametrize(
    "damage",
    [
        {"games": "AAAA"},
        {"games": "é"},
        {"games": "A" * 17 + "Q" + "A" * 9 + "="},
        {"outcomes": []},
        {"outcomes": [{"opponent": "nobody", "rules": "pub", "won": True, "rival": "", "daily": [0, 0]}] * 2},
        {"old": [{}]},
    ],
)
def test_a_damaged_record_is_refused(damage):
    with pytest.raises(BadSave):
        Record.from_document(json.loads(fixture_text("record-2")) | damage)


@pytest.mark.parametrize("ladder", [{"nobody": [0, 1]}, {"fox": [2, 1]}, {"a:b:c": [0, 1]}, []])
def test_a_damaged_old_ladder_is_refused(ladder):
    rivals = json.loads(fixture_text("rivals-1")) | {"ladder": ladder}
    with pytest.raises(BadSave):
        Record.from_document(json.loads(fixture_text("record-1")) | {"rivals": rivals})


@pytest.mark.parametrize("seed", range(30))
def test_no_import_drops_or_doubles_a_reviewed_game_while_the_chart_has_room(seed):
    random, devices, files, ids = Random(seed), [Progress()] * 3, [Progress()], iter("abcdefghij")
    for _ in range(40):
        at, step = random.randrange(3), random.random()
        mine = devices[at]
        if step < 0.3 and (id := next(ids, None)):
            devices[at] = mine.with_game(ReviewedGame(id, 50))
        elif step < 0.6:
            files.append(mine)
        elif step < 0.95:
            theirs = random.choice(files)
            devices[at] = mine.merged(theirs)
            assert sorted(devices[at].games) == sorted({*mine.games, *theirs.games})
        else:
            devices[at] = Progress(counted=mine.counted)
