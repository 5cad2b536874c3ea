"""A seeded monkey test: it mostly plays on, and sometimes reloads, taps anything or breaks storage."""

import random
import re
from collections import Counter
from collections.abc import Callable

from lab.messages import PSEUDO
from lab.soak import checks, scenarios
from lab.soak.checks import Fault
from liarsdice import PRESETS
from liarsdice.publish.catalogues import translated
from liarsdice.text.languages import SOURCE
from tests.support import leak_check
from tests.support.phone import MemoryStorage, Phone
from tests.support.seeded_random import SeededRandom
from tests.support.untranslated import untranslated

# The buttons that move a game on or lead back to one, each with its weight in the random choice.
PROGRESS_BUTTONS = {
    "liar": 8,
    "bid": 5,
    "exact": 2,
    "lift": 5,
    "advance": 5,
    "skip": 2,
    "again": 5,
    "next-rival": 2,
    "continue": 20,
    "play": 9,
    "roll": 1,
    "resume": 5,
    "done": 1,
    "back": 1,
    "cancel": 1,
    "skip-lesson": 1,
    "one-phone": 2,
}
TEXTS = ["", " ", "Mara", "<script>", "\"'&{name}", "عَلي", "山田" * 30, "\u202e\x00", "\ud83c", "🎲" * 25]
KEYS = [*"123456blepdshnc?x", "ArrowUp", "ArrowDown", "Escape"]
# The slow ones get fewer games.
SKILLS = {"classic": 8, "easy": 4, "random": 4, "gambler": 3, "fox": 3, "shark": 1, "solver": 1, "master": 1}
DOUBLE_TAP_MS = 500  # the longest gap that is still a double tap
GAMES_PER_SEED = 3
MAX_STEPS = 30_000  # for one seed: many times the longest seen, so reaching it means a hang


def soak(seed: int) -> Counter[str]:
    """Plays a few games on one phone. Returns counts of what happened, or raises Fault."""
    monkey = Monkey(seed)
    try:
        monkey.play()
    except Fault as fault:
        raise Fault(f"seed {seed}: {fault}") from fault.__cause__
    return monkey.tally


class Monkey:
    def __init__(self, seed: int) -> None:
        self._rng = rng = random.Random(f"monkey {seed}")
        self.tally: Counter[str] = Counter()
        seats = rng.choice([2, 2, 2, 3, 3, 4, 5, 6, 7, 8])
        humans = rng.choice([1, rng.randint(1, seats)])
        options = {
            "rules": rng.choice(list(PRESETS)),
            "humans": humans,
            "bots": seats - humans,
            "skill": rng.choices(list(SKILLS), list(SKILLS.values()))[0],
            "speed": rng.choice(["instant"] * 6 + ["fast", "normal"]),
        }
        address = "?" + "&".join(f"{name}={value}" for name, value in options.items())
        languages = (SOURCE, PSEUDO, *translated())
        self.phone = Phone(
            address,
            MemoryStorage(),
            embedded=rng.random() < 0.2,
            rng=SeededRandom(str(seed)),
            language=languages[seed % len(languages)],
        )

    def play(self) -> None:
        self._choose_start()
        actions: dict[Callable[[], None], int] = {
            self._play_on: 100,
            self._tap_anything: 18,
            self._press_a_key: 6,
            self._double_tap: 6,
            self._reload: 3,
            self._go_back: 1,
            self._break_storage: 1,
            self._check_for_leaks: 1,
            self._look_away: 1,
            self._run_scenario: 1,
        }
        for _ in range(MAX_STEPS):
            if self.tally["games"] >= GAMES_PER_SEED:
                checks.storage_is_readable(self.phone)
                return
            self._rng.choices(list(actions), list(actions.values()))[0]()
            self._check_step()
        raise Fault(f"{GAMES_PER_SEED} games did not end within {MAX_STEPS} steps")

    def _choose_start(self) -> None:
        """Goes to a random starting point, such as the house rules, the daily table or the lesson."""
        routes = [
            [],
            [],
            ["choose-rules", "house-rules"],
            ["choose-rules", "house-rules"],
            ["friends", "cup"],
        ]
        route = self._rng.choice(
            [
                *routes,
                *routes,
                ["daily", "play"],
                ["learn"],
                ["more", "record", "practise"],
                ["rivals", "play"],
            ]
        )
        if route and route[0] not in self.phone.live:
            self.phone.app.back(0)
        for id in route:
            self.phone.tap(id)
        for _ in range(10 * (route in routes[2:])):
            self.phone.clock.tick()
            self._use(self._rng.choice([id for id in self.phone.live if id != "back"] or ["back"]))
            self._check_step()

    def _check_step(self) -> None:
        phone = self.phone
        self.tally["steps"] += 1
        checks.nothing_broke(phone)
        told = [*phone.display.said, *phone.device.shared]
        if phone.language.tag == PSEUDO and (words := untranslated(phone.display.markup, TEXTS, told)):
            raise Fault(f"these words bypass the catalogue: {sorted(words)}")
        phone.display.said.clear()
        for message in phone.host.messages:
            if message["type"] == "game_end":
                people = sum(player["bot"] is None for player in message["players"])
                self.tally.update(
                    [
                        "games",
                        phone.language.tag,
                        message["rules"],
                        "friends" if people > 1 else f"solo {message['kind']}",
                    ]
                )
        phone.host.messages.clear()

    def _look_away(self) -> None:
        self.phone.app.page_hidden()
        if self._can_save:
            checks.no_hand_shows_on_a_shared_phone(self.phone)

    def _run_scenario(self) -> None:
        """Runs a scripted scenario on a copy of the storage, so that this phone is undisturbed."""
        if self._can_save and self._rng.random() < 0.5:
            self.tally["scenarios"] += 1
            self._rng.choice(scenarios.ALL)(MemoryStorage(self.phone.storage.items), self._rng)

    def _check_for_leaks(self) -> None:
        phone, saved = self.phone, self.phone.saved
        if saved is None or saved.document["phase"] == "result":
            return
        self.tally["leak snapshots"] += leak_check.compare_saves(phone, self._rng)
        if (
            saved.document["phase"] == "verdict"
            and phone.control(phone.in_its_language("Next round"))
            and self._can_save
        ):
            self.tally["leak snapshots"] += leak_check.compare_rolls(phone, "Next round", self._rng)

    @property
    def _can_save(self) -> bool:
        return not (self.phone.storage.full or self.phone.storage.denied)

    def _play_on(self) -> None:
        phone = self.phone
        while not (onward := [id for id in phone.live if id in PROGRESS_BUTTONS]):
            if not phone.clock.tick():
                if not phone.live:
                    raise Fault(f"frozen on {phone.text!r:.80}")
                return self._tap_anything()
        self.tally["drill steps"] += phone.display.scene.startswith("drill")
        if "new-game" in phone.live:
            self.tally["cup steps"] += 1
        return self._use(self._rng.choices(onward, [PROGRESS_BUTTONS[id] for id in onward])[0])

    def _tap_anything(self) -> None:
        phone = self.phone
        phone.clock.advance(self._rng.choice([0, 500, 500, 2000]))
        phone.device.file = self._rng.choice([b"", b"{", *map(str.encode, phone.device.downloads.values())])
        phone.device.sharing = self._rng.choice(["sent", "copied", "failed"])
        id = self._rng.choice([*phone.live, "bid", "no-such-control"])
        self.tally["restarts"] += id == "restart"
        self._use(id)

    def _use(self, id: str) -> None:
        markup = self.phone.display.markup
        select = re.search(f'<select[^>]* id="{id}".*?</select>', markup)
        values = (
            re.findall('value="(.*?)"', select[0])
            if select
            else re.findall(f'name="{id}" value="(.*?)"', markup)
        )
        if f'type="text" id="{id}"' in markup:
            values = TEXTS
        self.phone.app.tap(id, self._rng.choice(values or ["", "0", "1", "down", "up"]))

    def _press_a_key(self) -> None:
        self.phone.app.press(self._rng.choice(KEYS))

    def _double_tap(self) -> None:
        phone = self.phone
        phone.clock.advance(DOUBLE_TAP_MS)
        once = [id for id in phone.live if id in PROGRESS_BUTTONS]
        if once:
            self.tally["double taps"] += 1
            self._use(self._rng.choice(once))
            phone.clock.advance(self._rng.uniform(0, 350))
            checks.second_tap_does_nothing(phone)

    def _go_back(self) -> None:
        self.phone.app.back(self.phone.display.depth - 1)
        if self._can_save and self.phone.display.depth:
            checks.no_hand_shows_on_a_shared_phone(self.phone)

    def _break_storage(self) -> None:
        if self._can_save and self._rng.random() < 0.3:
            self.tally["storage failures"] += 1
            setattr(self.phone.storage, self._rng.choice(["full", "denied"]), True)

    def _reload(self) -> None:
        before, storage = self.phone, self.phone.storage
        could_save = self._can_save
        storage.full = storage.denied = False
        self.tally["reloads"] += 1
        self.phone = checks.reload_keeps_the_game(before) if could_save else before.reloaded()
        checks.nothing_was_set_aside(storage)
