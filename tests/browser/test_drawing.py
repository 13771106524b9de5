"""The canvas repaints only what moves."""

import pytest

from playing import GAMES
from teahouse import Table

# Counts the pixels that change when the canvas is made to paint everything anew.
STALE_PIXELS = """async () => {
  const canvas = document.querySelector(".table canvas");
  const pixels = () => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, canvas.width, canvas.height).data;
  };
  const patched = pixels();
  if (!patched.some(Boolean)) throw new Error("The canvas is blank");
  canvas.dispatchEvent(new Event("contextrestored"));
  await new Promise(requestAnimationFrame);
  return pixels().filter((value, at) => at % 4 === 3 && Math.abs(value - patched[at]) > 40).length;
}"""


@pytest.mark.parametrize("game", GAMES)
def test_moving_pieces_leave_no_trails(arrive, game):
    visitor = arrive("upright", pace="quick", pixels=True)
    # A random hand of Taisen can be over within these moves.
    visitor.sit_at(Table.new(game, seed=2))
    visitor.play(4)
    visitor.await_turn()
    visitor.press("Pause")
    visitor.page.wait_for_timeout(2500)
    # A smoothed edge may differ by a pixel or two where a patch cut it.
    assert visitor.page.evaluate(STALE_PIXELS) < 20
