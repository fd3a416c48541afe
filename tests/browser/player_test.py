"""Drives the pages of `solve --draw FILE.html` in Chromium. Usage: player_test.py QUOD"""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from devtools import Browser

SKIPPED = 77
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUOD = sys.argv.pop(1)

SNAKE = "2 3\n###\n###\n"
SLIDING = "3 4\no.XX\no.XX\noooo\n0 0\n"
# The king is the largest thing that moves.
KING_CORNER = """(() => {
  const boxes = [...document.querySelectorAll('.sprite')].map((it) => it.getBoundingClientRect());
  const king = boxes.reduce((most, box) => (box.width > most.width ? box : most));
  const board = document.querySelector('[shape-rendering]').getBoundingClientRect();
  const cell = board.width / 4;
  return [Math.round((king.top - board.top) / cell), Math.round((king.left - board.left) / cell)];
})()"""


class Player(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser(CHROMIUM)
        cls.addClassCleanup(cls.browser.close)

    def open(self, problem, text, name="input.txt"):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        source, page = Path(scratch.name, name), Path(scratch.name, "page.html")
        source.write_text(text)
        answer = subprocess.run([QUOD, "solve", problem, source, "--draw", page], check=True,
                                capture_output=True, text=True).stdout
        self.browser.requests.clear()
        self.browser.open(page)
        return answer

    def tearDown(self):
        self.assertEqual(self.browser.errors, [])
        fetched = [url for url in self.browser.requests if not url.startswith("data:")]
        self.assertEqual(len(fetched), 1, fetched)

    def step(self):
        return int(self.browser.evaluate("document.getElementById('slider').value"))

    def play_to_the_end(self):
        self.browser.click("play")
        self.browser.wait_until("slider.value === slider.max && play.textContent === 'Play'")

    def test_buttons_keys_and_slider_step(self):
        moves = int(self.open("sliding", SLIDING))
        self.assertEqual(self.step(), 0)
        self.browser.click("forward")
        self.browser.press("ArrowRight")
        self.browser.press("ArrowRight")
        self.assertEqual(self.step(), 3)
        self.browser.press("ArrowLeft")
        self.browser.click("back")
        self.assertEqual(self.step(), 1)
        self.browser.click("slider", across=0.995)
        self.assertEqual(self.step(), moves)
        self.browser.press("ArrowRight")
        self.assertEqual(self.step(), moves)

    def test_king_plays_into_the_corner(self):
        self.open("sliding", SLIDING)
        self.assertEqual(self.browser.evaluate(KING_CORNER), [0, 2])
        self.play_to_the_end()
        self.assertEqual(self.browser.evaluate(KING_CORNER), [0, 0])

    def test_pause_holds_the_step(self):
        self.open("sliding", "9 9\n" + "ooooooooo\n" * 7 + "oooooo.XX\n" * 2 + "0 0\n")
        self.browser.click("play")
        self.browser.wait_until("slider.value >= 1")
        self.browser.click("play")
        paused = self.step()
        self.browser.evaluate("setTimeout(() => { window.waited = true; }, 600)")
        self.browser.wait_until("window.waited")
        self.assertEqual(self.step(), paused)

    def test_snake_grows_over_every_cell(self):
        self.open("snake", SNAKE)
        visited = "new Set([...document.querySelector('.trail > *').points].map((p) => `${p.x} ${p.y}`)).size"
        self.assertEqual(self.browser.evaluate(visited), 1)
        self.play_to_the_end()
        self.assertEqual(self.browser.evaluate(visited), 6)

    def test_block_slides_round_a_corner_to_its_goal(self):
        self.open("blocks", "A.\n#.\n\n..\n.A\n")
        self.play_to_the_end()
        shift = self.browser.evaluate("document.querySelector('.sprite').getAttribute('transform')")
        across, down = map(float, shift.removeprefix("translate(").removesuffix(")").split())
        self.assertGreater(across, 0)
        self.assertEqual(across, down)

    def test_file_name_stays_text(self):
        name = "<img src=x onerror=console.error(1)>&amp;.txt"
        self.open("snake", SNAKE, name)
        self.assertIn(name, self.browser.evaluate("document.body.innerText"))


if __name__ == "__main__":
    if not CHROMIUM:
        print("There is no chromium on the PATH.")
        sys.exit(1 if os.environ.get("CI") == "true" else SKIPPED)
    unittest.main()
