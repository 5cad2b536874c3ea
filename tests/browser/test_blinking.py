"""Faces blink, unless the player asks for less motion."""

import pytest

from liarsdice.ui.widgets.portraits import bust

# The eyes' height in the middle of each of 100 steps of their animation.
EYE_HEIGHTS = """(markup) => {
  document.getElementById("app").innerHTML = markup;
  const eyes = document.querySelector(".bust .eyes");
  return eyes.getAnimations().flatMap((animation) => {
    const { duration, delay } = animation.effect.getTiming();
    animation.pause();
    return Array.from({ length: 100 }, (_, step) => {
      animation.currentTime = delay + duration * (1 + (step + 0.5) / 100);
      return eyes.getBoundingClientRect().height;
    });
  });
}"""


def test_eyes_shut_briefly(visit):
    heights = visit(reduced_motion="no-preference").evaluate(EYE_HEIGHTS, bust("otto"))
    assert sum(height < max(heights) / 4 for height in heights) == 3


@pytest.mark.parametrize(("motion", "mood"), [("reduce", "neutral"), ("no-preference", "out")])
def test_eyes_keep_still_under_reduced_motion_and_when_closed(visit, motion, mood):
    assert visit(reduced_motion=motion).evaluate(EYE_HEIGHTS, bust("otto", mood)) == []
