"""However a file is damaged, it gives a report or a message, and what it adds can be exported again."""

import contextlib
import json
import random
import re

import pytest

from mantis import MantisError
from mantis.people.merging import rename_player
from mantis.transfer.exporting import export
from tests.results.helpers import bring_in, day, finished_game, sample

ODD_VALUES = [
    None,
    True,
    -1,
    1.5,
    10**30,
    float("nan"),
    "",
    "x" * 5000,
    "\ud800",
    "\0",
    [],
    [[]],
    {},
    {"id": {}},
]
ODD_TEXTS = [
    "",
    "-",
    "0",
    "1e9",
    "9" * 30,
    '"',
    ",",
    "\n",
    "\0",
    "Ana",
    "date",
    "player",
    "score",
    "2026-01-01",
]
ROUNDS = 60


def damaged_json(text, generator):
    document = node = json.loads(text)
    while True:
        key = generator.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not isinstance(node[key], dict | list) or not node[key] or generator.random() < 0.15:
            node[key] = generator.choice(ODD_VALUES)
            return json.dumps(document)
        node = node[key]


def damaged_text(text, generator):
    words = re.split(r"([\w-]+)", text)
    for _ in range(2):
        words[generator.randrange(1, len(words), 2)] = generator.choice(ODD_TEXTS)
    return "".join(words)


@pytest.mark.parametrize(
    "name", ["wide.csv", "long.csv", "bgg-plays.xml", "bgstats-export.json", "csv", "json"]
)
def test_damage_never_crashes_an_import(ledger, other, name):
    bring_in(other, sample("bgstats-export.json"))
    other.add_game(finished_game(), source_id="t", played_on=day(1))
    rename_player(other, 1, "Anastasia")
    text = sample(name) if "." in name else export(other, name).decode()
    generator, damage = random.Random(name), damaged_json if name.endswith("json") else damaged_text
    for number in range(ROUNDS):
        with contextlib.suppress(MantisError):
            report = bring_in(ledger, damage(text, generator), preview=number < ROUNDS - 10)
            assert json.dumps(report.to_json(), ensure_ascii=False).encode()
    assert ledger.matches()
    assert bring_in(ledger, export(ledger, "json")).added == 0
