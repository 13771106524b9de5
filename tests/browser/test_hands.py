"""A round of each game by mouse, by touch and by keyboard alone."""

import pytest

from playing import GAMES
from visiting import saved_table


def presses(visitor):
    """Yields each thing to press until the round is over."""
    for _ in range(600):
        found = visitor.page.wait_for_function("() => nextPress(true)", polling=20)
        if not found.as_element():
            return
        yield found.as_element()
    raise AssertionError("The round does not end")


def point(visitor, tap):
    for element in presses(visitor):
        if box := element.bounding_box():
            # Overlapping cards show their top left corner.
            tap(box["x"] + min(12, box["width"] / 2), box["y"] + min(24, box["height"] / 2))
        visitor.page.wait_for_timeout(40)


def test_a_round_by_mouse_on_the_canvas(visitor):
    visitor.sit("tichu")
    visitor.page.evaluate("document.querySelector('.twin').style.visibility = 'hidden'")
    point(visitor, visitor.page.mouse.click)
    assert saved_table(visitor, "tichu").results()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.thorough("tichu", "mahjong", "riichi")
def test_a_round_by_touch_on_a_small_phone(arrive, game):
    visitor = arrive("small", touch=True)
    visitor.sit(game)
    point(visitor, visitor.page.touchscreen.tap)
    assert saved_table(visitor, game).results()
    assert visitor.page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.thorough("mahjong", "riichi")
def test_a_round_by_keyboard_alone(visitor, game):
    visitor.sit(game)
    way_to = """target => {
      const at = document.activeElement, pieces = [...document.querySelectorAll(".piece")];
      if (at === target) return target.matches(".piece") ? "Space" : "Enter";
      if (!target.isConnected || target.closest("[inert]")) return "Shift";
      const back = at.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
      if (pieces.includes(at) && pieces.includes(target)) return back ? "ArrowLeft" : "ArrowRight";
      return back ? "Shift+Tab" : "Tab";
    }"""
    for element in presses(visitor):
        for _ in range(50):
            visitor.page.keyboard.press(key := element.evaluate(way_to))
            if key in ("Space", "Enter", "Shift"):
                break
        else:
            raise AssertionError(f"The keys cannot reach {element.text_content()}")
    assert saved_table(visitor, game).results()
