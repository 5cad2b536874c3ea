"""The lesson, and telling a player of rules that they have not met."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings

from liarsdice import PRESETS, Bid, Game, Liar
from liarsdice.play.modes.lesson import untaught_topics
from liarsdice.play.topics import topics_of
from liarsdice.text.topics import gist
from tests.saved import match_at, rules_document, text
from tests.strategies import any_rules
from tests.support.phone import Phone
from tests.ui.playing import ROLL, TO_MENU, at_table, game_on_disk, kept, phone_with, tap_through

DONE = "I’ve got it"


def guide(phone):
    return re.search('<p class="guide"[^>]*>(.*?)</p>', re.sub("</?bdi.*?>", "", phone.display.markup))[1]


def do_as_told(phone):
    """Follows the guide's words to the end, and returns them."""
    heard = []
    while True:
        name = phone.wait_for(DONE, "Next round", "Hint", "Liar", "Bid", "One more")
        heard.append(words := guide(phone))
        if name in (DONE, "Next round") or "Call Liar" in words:
            phone.tap("Liar" if "Call Liar" in words else name)
            if name == DONE:
                return " ".join(heard)
            continue
        bid = "Bid " + re.search(r"[Bb]id (\d \w+)", words)[1]
        if face := re.search("Tap the (four|five)", words):
            phone.tap(f"{face[1].title()}s")
        for _ in range(3 * ("+" in words)):
            if not phone.control(bid):
                phone.tap("One more")
        phone.tap(bid)


@settings(max_examples=25)
@given(any_rules())
def test_the_lesson_teaches_whatever_rules_the_next_game_will_use(rules):
    phone = phone_with(address=f"?short={rules.short:d}", rules="house", house=rules_document(rules))
    phone.tap("Learn in a minute")
    taught = phone.saved.game.rules
    assert replace(taught, dice=rules.dice, lives=rules.lives) == rules
    heard = do_as_told(phone)
    lesson = phone.storage.items["liarsdice:lesson"]
    assert lesson.count('"liar"') == 2
    assert ("wild" in heard) == (rules.ones != "ordinary")
    assert ("all there is" in phone.text) == (not untaught_topics(rules))
    assert all(gist(topic, rules).words in phone.text for topic in untaught_topics(rules))
    assert (kept(phone, "topics")["topics"], kept(phone, "record")) == (sorted(topics_of(rules)), None)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_player_wins_both_rounds_and_the_next_game_holds_no_news(preset):
    phone = tap_through(Phone(f"?rules={preset}"), "Learn in a minute")
    do_as_told(phone)
    assert [played.losers for played in lesson_game(phone).rounds] == [(1,), (1,)]
    phone.app.back(0)
    tap_through(phone, ROLL).clock.advance(7000)
    assert not any("New in this game" in words for words in phone.display.said)


def test_plain_bids_are_explained_after_a_lesson_that_shows_none():
    phone = tap_through(Phone("?rules=bar"), "Learn in a minute")
    do_as_told(phone)
    assert gist("ones_wild_or_plain", PRESETS["bar"]).words in phone.text


def test_the_lesson_does_not_deny_that_a_plain_bid_opens_lower():
    phone = tap_through(Phone("?rules=bar"), "Learn in a minute")
    assert Bid(2, 4, plain=True) in lesson_game(phone).legal_moves()
    assert "Bid 3 fours: no wild bid opens lower." in guide(phone)


def test_a_lesson_saved_by_the_first_release_plays_on():
    moves = [Bid(2, 4), Bid(2, 6), Bid(3, 4), Bid(5, 6), Liar()]
    saved = match_at("wild", moves, hands=[(2, 4, 4, 5, 3), (3, 3, 4, 6, 6)], bot="easy")
    saved.game.roll([(1, 5, 5, 2, 6), (1, 3, 3, 5)])
    saved.game.play(Bid(3, 3))
    phone = phone_with(replace(saved, kind="lesson", phase="bidding"))
    assert "so your bid held" in do_as_told(phone)
    assert "all there is" not in phone.text  # the next game is Pub
    assert "New in this game: No wilds." in tap_through(phone, ROLL).text


def test_the_lesson_from_the_help_has_that_games_rules_and_leaves_it_as_it_was():
    phone = phone_with(match_at("snyd"))
    saved = game_on_disk(phone)
    tap_through(phone, "How to play", "Learn in a minute")
    assert phone.saved.game.rules == PRESETS["snyd"]
    phone.tap("Skip")
    assert (at_table(phone), phone.saved.key, game_on_disk(phone)) == (True, "liarsdice:game", saved)


def test_many_new_rules_are_counted_in_the_notice_and_named_behind_it():
    phone = tap_through(Phone("?rules=bar"), ROLL)
    assert "5 rules here are new to you." in phone.text
    assert "Five alike" in tap_through(phone, "Explain").text


def test_each_rule_is_news_once_and_the_table_does_not_wait_for_it():
    storage = Phone().storage
    for preset, news in [
        ("pub", None),
        ("dudo", "Bids on wild ones, Calza, and Palifico"),
        ("dudo", None),
        ("saloon", "Spot on"),
    ]:
        storage.items.pop("liarsdice:game", None)
        phone = tap_through(Phone(f"?rules={preset}", storage), ROLL)
        assert re.findall(r"New in this game: (.*?)\.", phone.text) == ([news] if news else [])
        assert at_table(phone)
    assert "everyone else loses the round" in tap_through(phone, "Explain").text
    assert at_table(tap_through(phone, "Done"))
    assert "New in" not in tap_through(phone, *TO_MENU).text


def lesson_game(phone):
    return Game.from_json(text(kept(phone, "lesson")["game"]))


def test_rules_that_need_three_players_are_news_in_the_first_game_with_three():
    phone = tap_through(Phone("?rules=dudo&bots=1"), ROLL)
    assert "New in this game: Bids on wild ones." in phone.text
    phone.app.back(0)
    assert "New in this game: Calza and Palifico." in tap_through(phone, "Add an opponent", ROLL).text


def test_the_lessons_last_word_does_not_follow_the_player_to_the_table():
    phone = tap_through(Phone(), "Learn in a minute")
    do_as_told(phone)
    assert "Good luck" in phone.text
    assert "Good luck" not in tap_through(phone, ROLL).text
