"""Each of the soak's mishaps is noticed, once the fault that it looks for has been put back."""

import random
from dataclasses import replace

import pytest

from lab.soak import scenarios
from lab.soak.checks import Fault
from liarsdice import Bid, Liar
from liarsdice.play.saved_games import SavedGames
from liarsdice.stored.earlier_games import EarlierGames
from liarsdice.stored.lineup import Lineup
from liarsdice.stored.record import Record
from liarsdice.ui.app import App
from tests.saved import match_at, stored
from tests.support.phone import ManualClock, MemoryStorage

REFRESH = App.refresh


def forget_the_url(app):
    app.context.config._for_this_visit = {("mode",): "friends"}
    REFRESH(app)


FAULTS = {
    scenarios.a_played_game_outlives_new_ones: (EarlierGames, "add", lambda *_: "replaced"),
    scenarios.a_stale_tab_rolls_nothing_back: (EarlierGames, "remove", lambda *_: None),
    scenarios.a_tab_keeps_its_url_options: (App, "refresh", forget_the_url),
    scenarios.a_shared_table_arrives_the_same: (Lineup, "seating", lambda lineup, _: lineup),
    scenarios.a_new_day_has_a_table: (ManualClock, "today", lambda _: "2030-01-31"),
    scenarios.a_reset_record_stays_empty: (
        SavedGames,
        "reset_record",
        lambda it: it._saves.record.save(Record()),
    ),
}


@pytest.mark.parametrize("mishap", scenarios.ALL)
def test_a_mishap_notices_its_fault(monkeypatch, mishap):
    match = match_at(moves=[Bid(9, 2), Liar()])
    match.game.roll()
    items = stored(replace(match, phase="bidding"))
    monkeypatch.setattr(*FAULTS[mishap])
    with pytest.raises(Fault):
        [mishap(MemoryStorage(items), random.Random(seed)) for seed in range(3)]
