import json

import pytest

from mantis import Game, RecordError, View
from mantis.coach import advise
from mantis.storage.record_files import read_views
from tests.docs import examples

POSITION = json.loads(examples("docs/programmers/python.md", "json")[0])
GAME = Game.new(["Ana", "Ben"], seed=1)


def test_positions_and_records_get_the_same_form_of_answer(cli):
    lines = cli("advise", "-", "--json", stdin=json.dumps([POSITION, GAME.to_record()])).stdout.splitlines()
    position, record = map(json.loads, lines)
    assert position == advise(View.from_position(POSITION)).to_json()
    assert (position.keys(), position["counted"], record["counted"]) == (record.keys(), False, True)


def test_the_terminal_says_that_cards_were_not_counted(cli):
    assert "hasn't counted cards" in cli("advise", "-", stdin=json.dumps(POSITION)).stdout


@pytest.mark.parametrize(
    ("content", "why"),
    [
        ({"tanks": []}, 'a.json: the position has no "to_move"'),
        ([POSITION, {**POSITION, "scores": [1, 0]}], "a.json: position 2: a score pile cannot"),
    ],
)
def test_a_bad_position_is_named(tmp_path, content, why):
    (tmp_path / "a.json").write_text(json.dumps(content))
    with pytest.raises(RecordError, match=why):
        read_views(tmp_path / "a.json")
