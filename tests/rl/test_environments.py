"""The three environments, against their libraries' own checks and against the engine."""

import copy
import random
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, seed_test

from liarsdice import PRESETS, Bid, Exact, Game, IllegalMove, Liar, Rules, bots, rl
from liarsdice.encoding import move_of, number_of, observe
from liarsdice.engine.moves import FACES
from liarsdice.publish.paths import ROOT
from tests.strategies import NAMES

# PettingZoo excuses its own classic games from these by name.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation space for each agent probably", "ignore:Observation is not a NumPy array"
)

TABLES = [
    *((rules, seats) for rules in PRESETS.values() for seats in (2, 4)),
    (replace(PRESETS["saloon"], short=True, dice=2), 8),
    (replace(PRESETS["bar"], short=True), 3),
    (replace(PRESETS["snyd"], short=True), 3),
    (Rules(dice=6, penalty="miss", hand_bonus="five_alike"), 2),
]


def random_action(mask, draw):
    """Calls often and bids at every height, so that games are short and reach the highest bid."""
    legal = np.flatnonzero(mask).tolist()
    return draw.choice(draw.choice([legal[:2], legal[:14], legal, legal[-1:]]))


def assert_fits(view, observation, mask):
    assert abs(observation - observe(view)).max() < 1e-4
    assert np.flatnonzero(mask).tolist() == sorted(map(number_of, view.legal_moves()))


def assert_rewards_fit(game, one_round, rewards):
    seats = range(len(game.names))
    losers = set(game.rounds[0].losers) if one_round else set(seats) - set(game.winners)
    assert {seat for seat in seats if rewards[seat] < 0} == losers
    assert sum(rewards) == pytest.approx(0, abs=1e-6)
    assert sum(map(abs, rewards)) == pytest.approx(2 if losers else 0)
    assert len(set(rewards)) == (2 if losers else 1)
    assert len(game.rounds) == 1 if one_round else game.over


def dealing(monkeypatch, *hands):
    """Makes every round start with these hands."""
    monkeypatch.setattr(Game, "roll", lambda game, roll=Game.roll: roll(game, hands))


def test_it_passes_the_checks_of_pettingzoo_and_gymnasium_under_every_preset():
    for preset in PRESETS:
        for seats, one_round in ((2, False), (3, True), (8, False)):
            api_test(rl.env(preset, seats, one_round=one_round), num_cycles=30)
            seed_test(lambda: rl.env(preset, seats, one_round=one_round), num_cycles=10)  # noqa: B023
        check_env(rl.gym_env(preset))
    check_env(rl.gym_env("dudo", ["easy", "random", "fox"], "ansi", one_round=True))


def test_agents_see_what_the_engine_shows_them_and_are_paid_by_its_result():
    draw = random.Random(0)
    for seed, (rules, seats) in enumerate(TABLES):
        for one_round in (False, True):
            env, rewards = rl.env(rules, seats, one_round=one_round), []
            env.reset(seed=seed)
            for agent in env.agent_iter():
                seen, reward, terminated, _, _ = env.last()
                assert env.observation_space(agent).contains(seen)
                if terminated:
                    assert not seen["action_mask"].any()
                    rewards.append(reward)
                    env.step(None)
                    continue
                assert (agent, reward) == (f"player_{env.game.turn}", 0)
                seat = draw.choice([env.game.turn, draw.randrange(seats)])  # It may be out.
                assert_fits(env.game.view(seat), *map(env.observe(f"player_{seat}").get, seen))
                env.step(random_action(seen["action_mask"], draw))
            assert_rewards_fit(env.game, one_round, rewards)


def test_the_batch_plays_the_engine_s_games_one_after_another():
    def hands(row):
        return [np.repeat(FACES, held).tolist() for held in env._tables["hands"][row, :seats]]

    draw, openers = random.Random(0), set()
    for seed, (rules, seats) in enumerate(TABLES):
        for one_round in (False, True):
            env, games, episodes = rl.batch_env(rules, seats, 2, one_round=one_round), {}, 0
            step = env.reset(seed)
            while episodes < (8 if one_round else 2):
                for row, seat in enumerate(step.seat.tolist()):
                    if row not in games:
                        games[row] = Game(rules, NAMES[:seats], opener=seat)
                        openers.add(seat)
                    if games[row].turn is None:
                        games[row].roll(hands(row))
                assert_fits(games[1].view(int(step.seat[1])), step.observation[1], step.action_mask[1])
                actions = [random_action(mask, draw) for mask in step.action_mask]
                step = env.step(actions)
                for row, action in enumerate(actions):
                    games[row].play(move_of(action))
                    if step.terminated[row]:
                        assert_rewards_fit(games.pop(row), one_round, step.rewards[row].tolist())
                        episodes += 1
                    else:
                        assert not step.rewards[row].any()
    assert openers >= {0, 1, 2, 3}


def test_a_batch_is_seeded_and_refuses_bad_actions_without_playing_any():
    env, twin = rl.batch_env(tables=3), rl.batch_env(tables=3)
    with pytest.raises(ResetNeeded):
        env.step([2, 2, 2])
    first = env.reset(seed=1)
    assert data_equivalence(first, twin.reset(seed=1))
    for action in (0, -1, 122, 10**9):
        with pytest.raises(IllegalMove, match=f"action {action} is not legal at table 2"):
            env.step([2, 2, action])
    for actions in ([2, 2], [2.0, 2.0, 2.0], 2):
        with pytest.raises(ValueError, match="must be 3 integers"):
            env.step(actions)
    assert data_equivalence(env.step([2, 3, 4]), twin.step(np.array([2, 3, 4], np.uint8)))
    assert not data_equivalence(first, env.reset())


def test_nothing_that_a_seat_is_shown_depends_on_a_closed_cup(monkeypatch):
    def shown(preset, own, others):
        env = rl.env(replace(PRESETS[preset], dice=5), 3, "ansi")
        with monkeypatch.context() as patch:
            dealing(patch, own, *others)
            env.reset(seed=0)
        seen = []
        for _ in range(7):
            seen.append(env.observe("player_0"))
            if env.agent_selection == "player_0":
                seen.append((env.last(), env.render()))
            env.step(np.flatnonzero(env.last()[0]["action_mask"][2:])[1] + 2)
        return seen

    own, cups, other_cups = (1, 2, 2, 4, 6), [(3,) * 5, (1, 1, 2, 2, 5)], [(1, 4, 4, 6, 6), (2,) * 5]
    for preset in PRESETS:
        assert data_equivalence(shown(preset, own, cups), shown(preset, own, other_cups), exact=True)
        assert not data_equivalence(shown(preset, own, cups), shown(preset, (5,) * 5, cups))


def test_an_illegal_move_loses_at_once_and_a_non_action_changes_nothing():
    env, single = rl.env(seats=3), rl.gym_env()
    env.reset(seed=0)
    single.reset(seed=0)
    for each in (env, single):
        for action in (-1, 700):
            with pytest.raises(ValueError, match="an action at this table is from 0 to"):
                each.step(action)
        with pytest.raises(TypeError, match="integer"):
            each.step(2.5)
    offender = env.agent_selection
    env.step(number_of(Liar()))
    assert env.rewards == dict.fromkeys(env.possible_agents, 0) | {offender: -1}
    assert all(env.terminations.values())
    assert single.step(number_of(Exact()))[1:3] == (-1, True)
    with pytest.raises(ResetNeeded):
        single.step(2)


def test_a_copy_of_an_environment_plays_on_by_itself():
    env = rl.env()
    env.reset(seed=0)
    twin, before = copy.deepcopy(env), env.last()
    twin.step(20)
    assert data_equivalence(env.last(), before)
    env.step(20)
    assert data_equivalence(env.last(), twin.last())


def test_the_learner_always_has_a_move_among_bots_that_see_only_their_own_seat():
    seats_shown = set()

    class Caller(bots.Bot):
        def policy(self, view):
            seats_shown.add(view.seat)
            return {view.legal_moves()[-1]: 1.0}

    draw, rewards = random.Random(0), set()
    for one_round in (False, True):
        env = rl.gym_env("wild", ["easy", Caller, "classic"], dice=(2, 1, 1, 2), one_round=one_round)
        for seed in range(15):
            (seen, info), over, reward = env.reset(seed=seed), False, 0
            while not over:
                assert (env.game.turn, reward) == (0, 0)
                assert_fits(env.game.view(0), seen, info["action_mask"])
                assert env.action_masks().tolist() == info["action_mask"].tolist()
                seen, reward, over, _, info = env.step(random_action(info["action_mask"], draw))
            assert (reward < 0) == (0 in env.game.rounds[0].losers if one_round else env.game.winners != (0,))
            rewards.add(round(reward, 2))
    assert rewards >= {-1, -0.33, 0.33}
    assert seats_shown == {2}


def test_rendering_shows_one_cup_and_then_the_showdown(monkeypatch, capsys):
    dealing(monkeypatch, (4,), (2,))
    env = rl.env(render_mode="human", dice=(1, 1))
    env.reset(seed=0)
    while env.agent_selection != "player_0":
        capsys.readouterr()
        env.reset()
    env.step(number_of(Bid(1, 4)))
    env.step(number_of(Liar()))
    assert capsys.readouterr().out.split("\n\n") == [
        "Round 1\n  player_0: 4\n  player_1: ?\n  player_0 to move",
        "Round 1\n  player_0: ?\n  player_1: 2\n  player_0 bids 1×4\n  player_1 to move",
        "Round 1\n  player_0: 4\n  player_1: 2\n  player_0 bids 1×4\n"
        "  player_1 calls Liar: the total is 1, and player_1 lost\nWon by player_0",
        "",
    ]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: rl.env("poker"), "no preset called 'poker': choose from pub, wild"),
        (lambda: rl.env(None), "rules must be a Rules"),
        (lambda: rl.env(seats=9), "2 to 8 seats, not 9"),
        (lambda: rl.env(dice=(1, 2, 3)), "each of the 2 seats a number from 1 to 5"),
        (lambda: rl.env(render_mode="rgb_array"), "'ansi', 'human' or None"),
        (lambda: rl.gym_env(opponents="nobody"), "no bot called 'nobody'"),
        (lambda: rl.gym_env(opponents=[]), "2 to 8 seats, not 1"),
        (lambda: rl.gym_env(opponents=bots.create("easy")), "a bot's name or a subclass of Bot"),
        (lambda: rl.batch_env(tables=0), "tables must be a whole number"),
        (lambda: observe(Game(Rules(), ["Ann", "Bo"]).view(0)), "no round is under way"),
    ],
)
def test_a_bad_argument_is_refused_with_its_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


def test_without_the_extra_the_error_says_what_to_install():
    program = "import liarsdice.encoding, liarsdice.rl; liarsdice.rl.env()"
    done = subprocess.run([sys.executable, "-S", "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert "liarsdice.rl needs the `rl` extra" in done.stderr
    assert 'pip install "liarsdice[rl]"' in done.stderr
