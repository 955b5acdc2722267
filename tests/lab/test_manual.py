import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_lab_pages_examples_run_and_show_the_real_example_bot():
    bot, usage = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "lab.md").read_text("utf-8"), re.DOTALL)
    assert bot in (ROOT / "examples" / "mybot.py").read_text("utf-8")
    exec(usage, names := {})
    assert names["low"] < names["win_rate"] < names["high"]
