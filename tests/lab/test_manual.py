import pytest

from mantis import COLOURS
from mantis.lab.kernel.cards import pack_tank
from tests.docs import ROOT, examples


@pytest.mark.compiler
def test_the_lab_pages_examples_run_and_show_the_real_example_bot():
    bot, usage = examples("docs/programmers/lab.md", "python")
    assert bot in (ROOT / "examples" / "mybot.py").read_text("utf-8")
    exec(usage, names := {})
    assert names["low"] < names["win_rate"] < names["high"]


def test_the_kernel_guides_example_runs():
    [example] = examples("docs/maintainers/kernel.md", "python")
    exec(example, names := {})
    assert names["cards_taken"](pack_tank({COLOURS[0]: 2, COLOURS[2]: 1}), 0) == 3
