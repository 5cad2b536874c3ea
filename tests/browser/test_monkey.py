"""A short soak of the real page. LIARSDICE_MONKEY_STEPS makes it longer."""

import os
import random

import pytest

STEPS = int(os.environ.get("LIARSDICE_MONKEY_STEPS", 120))

# Where a finger could land: the middle of each control that is on top at that point.
SPOTS = """() => [...document.querySelectorAll("#app :is(button, input)")].flatMap((node) => {
  const box = node.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const onward = /^(roll|continue|lift|bid|liar|advance|again|resume|done)$/;
  const keen = onward.test(node.id);
  return document.elementFromPoint(x, y) === node || node.contains(document.elementFromPoint(x, y))
    ? Array(keen ? 12 : 1).fill([x, y]) : [];
})"""
BROKEN = """() => {
  const has = (selector) => !!document.querySelector(selector);
  return has("#carry-on") || (has(".play #lift") && has(".hand"));
}"""
# Unlike the browser's own Back, this cannot leave the site when it comes just as a screen closes.
BACK = "async () => { await navigation.back().finished.catch(() => {}); }"
SAVED = "JSON.parse(localStorage['liarsdice:game'] ?? '{}').game?.events ?? []"


@pytest.mark.parametrize(
    ("seed", "query"), [(1, "rules=dudo&bots=2&lang=es"), (2, "rules=bar&humans=2&bots=1&lang=zh")]
)
def test_random_taps_keys_and_reloads_break_nothing(visit, seed, query):
    chance = random.Random(seed)
    page = visit(f"?{query}&speed=instant")
    page.on("filechooser", lambda _: None)
    page.click("#roll")
    longest = 0
    for step in range(5 * STEPS):
        if step >= STEPS and longest > 1:  # it may take longer to find its way out of the menus
            break
        spots = page.evaluate(SPOTS)
        assert spots, "there is nothing to tap"
        antic = chance.random()
        if step % 60 == 59:
            before = page.evaluate(SAVED)
            page.reload()
            visit.wait_until_ready(page)
            assert page.evaluate(SAVED)[: len(before)] == before
        elif antic < 0.1:
            page.keyboard.press(chance.choice([*"246blnh", "ArrowUp", "Escape"]))
        elif antic < 0.12 and page.evaluate("history.state?.depth"):
            page.evaluate(BACK)
        else:
            page.mouse.click(*chance.choice(spots), click_count=chance.choice([1, 1, 2]))
        page.wait_for_timeout(chance.choice([0, 150, 470]))
        assert not page.evaluate(BROKEN)
        longest = max(longest, len(page.evaluate(SAVED)))
    assert longest > 1, "the monkey never got a bid in"
