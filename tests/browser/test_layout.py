import pytest

from tests.browser.harness import DESKTOP, PHONE, PHONE_ON_SIDE, TABLET
from tests.browser.playing import sit_at
from tests.games import NAMES, before_the_end, crowded_game, plant

LONG_NAMES = ["Great-grandmother Wilhelmina", *NAMES[1:]]
MISFITS = """() => {
  const box = (element) => element.getBoundingClientRect();
  const all = (selector, root = document) => [...root.querySelectorAll(selector)].filter((e) => box(e).width);
  const name = (element) => `${element.className || element.id} of ${element.closest(".tank")?.dataset.seat}`;
  const gap = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
  const holds = (a, b) =>
    b.left > a.left - 1 && b.right < a.right + 1 && b.top > a.top - 1 && b.bottom < a.bottom + 1;
  const faults = [];
  const apart = (things) => things.forEach((a, i) => things.slice(0, i).forEach((b) => {
    if (gap(box(a), box(b)) < -1) faults.push(`${name(a)} overlaps ${name(b)}`);
  }));
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("the page scrolls");
  apart(all(".tank, .draw-pile, .banner > *, .bar > :is(a, button), .side"));
  apart(all(".tag, .draw-pile, .banner > *, .plate"));
  for (const thing of all(".tank, .tag, .banner > *, .bar > :is(a, button)")) {
    if (!holds(box(page), box(thing))) faults.push(`${name(thing)} is off the screen`);
  }
  for (const tank of all(".tank")) {
    apart(all(".stack, .tag, .name, .score", tank));
    for (const stack of all(".stack", tank)) {
      if (!holds(box(tank.querySelector(".water")), box(stack))) faults.push(`${name(stack)} spills`);
      if (box(stack).width < 20) faults.push(`${name(stack)} is tiny`);
    }
  }
  return faults;
}"""


@pytest.mark.parametrize("seats", range(2, 7))
def test_a_late_game_fits_every_screen(server, device, seats):
    page = device()
    sit_at(page, server, plant(server.folder, crowded_game(LONG_NAMES[:seats]), odds=True, coach=True), [0])
    for coached in (False, True):
        if coached:
            page.click("text=Ask the coach")
            page.wait_for_selector(".best")
        for width, height in (PHONE, PHONE_ON_SIDE, TABLET, DESKTOP, (1366, 650)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(MISFITS) == [], (width, height, coached)


def test_the_ending_fits_every_screen(server, device):
    page = device()
    game, last_move = before_the_end(LONG_NAMES)
    sit_at(page, server, plant(server.folder, game.play(last_move)), [0, 1])
    for width, height in (PHONE, PHONE_ON_SIDE, TABLET, DESKTOP):
        page.set_viewport_size({"width": width, "height": height})
        overflow = "box => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]"
        assert page.eval_on_selector("#ending[open]", overflow) == [0, 0], (width, height)
