"""Plays an online game in several real browsers at once, with either Playwright or Selenium."""

import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from liarsdice.engine import documents
from liarsdice.engine.rules import Rules
from liarsdice.publish.files import NOTICES
from liarsdice.stored.settings import Settings
from liarsdice.stored.store import PREFIX
from tests.support.driver import FIND_BUTTON

# Several Pythons may be starting at once, on a busy machine.
TIMEOUT_SECONDS = 240
POLL_SECONDS = 0.1
NAMES = ("Ann", "Bo", "Cy")

OFFERED = f"(names) => ({FIND_BUTTON})(names)?.[0]"
TAP = f"""(names) => {{
  const [name, button] = ({FIND_BUTTON})(names) ?? [];
  button?.click();
  return name;
}}"""
TYPE_NAME = """(name) => {
  const box = document.getElementById("your-name");
  if (box) Object.assign(box, { value: name }).dispatchEvent(new Event("input", { bubbles: true }));
  return Boolean(box);
}"""
READY = "() => document.documentElement.hasAttribute('data-ready')"
LINK = "() => document.querySelector('[aria-label=Link]')?.value"
SEATED = "(count) => document.querySelectorAll('.guest:not(.away)').length === count"
DICE = """() => [...document.querySelectorAll('[aria-label="Your dice"] [aria-label]')]
  .map((die) => parseInt(die.getAttribute("aria-label")))"""
CONNECTED = "() => Boolean(document.querySelector('.connection:not(.lost)'))"
WINNER = """(own) => {
  const words = document.querySelector(".podium h2")?.textContent.replace(/[\\u2066-\\u2069]/g, "");
  return words === "You win!" ? own : words?.replace(" wins!", "");
}"""
WORDS = "() => document.body.innerText"


class RemotePage(NamedTuple):
    """One player's page, reached through two functions that any browser driver can supply."""

    go: Callable[[str], object]
    run: Callable[[str, Any], Any]  # a JavaScript function and its argument

    def until(self, script: str, argument: object = None) -> Any:
        """Runs `script` until its result is true, and returns that result."""
        return first_of([self], script, argument)[1]

    def tap(self, *names: str) -> str:
        return str(self.until(TAP, list(names)))

    def sit_down(self, name: str) -> None:
        self.until(TYPE_NAME, name)
        self.tap("Sit down")


def first_of(phones: Sequence[RemotePage], script: str, argument: object = None) -> tuple[RemotePage, Any]:
    """Waits until `script` gives a true result on some phone. Returns that phone and the result."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while time.monotonic() < deadline:
        for phone in phones:
            if result := phone.run(script, argument):
                return phone, result
        time.sleep(POLL_SECONDS)
    screens = "\n---\n".join(phone.run(WORDS, None) for phone in phones)
    raise TimeoutError(f"Waited for {argument or script}, and the screens say:\n{screens}")


def prepare(phone: RemotePage, site: str, rules: Rules, speed: str = "instant") -> None:
    """Opens the game with these house rules already chosen."""
    settings = Settings(speed=speed).with_rules(rules)
    phone.go(site + NOTICES)
    item = [PREFIX + "settings", documents.write(settings.to_document())]
    phone.run("([key, text]) => localStorage.setItem(key, text)", item)
    phone.go(site)
    phone.until(READY)


def open_table(host: RemotePage) -> str:
    """Opens a table from the main menu, and returns the table's link."""
    host.tap("With friends")
    host.tap("A phone each")
    host.sit_down(NAMES[0])
    return str(host.until(LINK))


def invite(guests: Sequence[RemotePage], link: str) -> None:
    """Opens the link on each, at instant speed."""
    for guest in guests:
        guest.go(link.replace("#", "?speed=instant#"))
    for guest in guests:
        guest.until(READY)


def start_game(phones: Sequence[RemotePage]) -> None:
    """Seats the guests at the first phone's table, and starts the game."""
    host, *guests = phones
    for guest, name in zip(guests, NAMES[1:], strict=False):
        guest.sit_down(name)
    host.until(SEATED, len(phones))
    host.tap("Roll the dice")


def next_to_move(phones: Sequence[RemotePage]) -> RemotePage | None:
    """Taps through any verdict, and returns the phone whose turn it is, or None if the game is over."""
    while True:
        phone, name = first_of(phones, OFFERED, ["Next round", "Bid", "Liar", "Play again"])
        if name != "Next round":
            return None if name == "Play again" else phone
        phone.run(TAP, [name])


def move(phone: RemotePage, *names: str) -> None:
    """Makes the first of these moves that it can, and waits until that is on its own screen."""
    phone.tap(*names)
    phone.until(f"(names) => !({OFFERED})(names)", ["Bid", "Liar"])


def finish_game(phones: Sequence[RemotePage]) -> list[str]:
    """Plays rounds of one bid and a call. Returns the winner's name, as each phone gives it."""
    while phone := next_to_move(phones):
        move(phone, "Liar", "Bid")
    for phone in phones:
        while phone.until(OFFERED, ["Play again", "Next round"]) == "Next round":
            phone.run(TAP, ["Next round"])
    return [phone.until(WINNER, name) for phone, name in zip(phones, NAMES, strict=False)]
