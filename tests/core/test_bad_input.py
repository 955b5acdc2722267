import json

import pytest

from mantis import Game, MantisError, RecordError
from mantis.core.names import clean_name, free_name, name_key
from mantis.storage.record_files import MAX_FILE_BYTES, parse_records
from tests.games import played

GAME = played(Game.new(["Zoë", "Ben"], seed=7))
RECORD = GAME.to_record()
TEXT = json.dumps(RECORD, indent=1, ensure_ascii=False)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "chess"}, "not a Mantis game record"),
        ({"version": 3}, "version 3 is newer"),
        ({"version": "1"}, '"version" must be'),
        ({"rules": "house"}, "unknown rules 'house': choose standard or direct"),
        ({"rules": []}, "unknown rules"),
        ({"goal": 4}, "from 5 to 20"),
        ({"players": ["Ana"]}, "2 to 6 players, not 1"),
        ({"players": "AB"}, "list of names"),
        ({"players": ["Ana", " ANA"]}, "the same name"),
        ({"players": ["Ana", 7]}, "must be text"),
        ({"first": 2}, '"first" must be a seat from 0 to 1'),
        ({"deck": RECORD["deck"][1:]}, "105 cards, not 104"),
        ({"deck": [*RECORD["deck"][:104], RECORD["deck"][0]]}, "card 105 .* twice"),
        ({"deck": ["R/GBP", *RECORD["deck"][1:]]}, "card 1 .*'R/GBP' is not a card"),
        ({"moves": [0, 5]}, "move 2 .*5 is not a seat"),
        ({"moves": [*RECORD["moves"], 0]}, f"move {GAME.turn + 1} .*already over"),
        ({"moves": None}, '"moves" must be a list'),
    ],
)
def test_an_impossible_record_names_the_place_and_the_cause(change, message):
    with pytest.raises(RecordError, match=message):
        Game.from_record(RECORD | change)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (TEXT[:600].encode(), r"line \d+, column \d+: .*cut off"),
        (b"{'format': 1}", "line 1, column 2: not valid JSON"),
        (b"[" * 100_000, "nested"),
        (b"9" * 10_000, "number"),
        (b" " * (MAX_FILE_BYTES + 1), "too large"),
        (TEXT.encode("latin-1"), "save the record as UTF-8"),
        (f"{TEXT}\n{{}}".encode(), "record 2: "),
    ],
    ids=range(8),
)
def test_a_broken_file_names_the_cause(data, message):
    with pytest.raises(RecordError, match=message):
        parse_records(data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_reads_the_same_however_an_editor_saved_it(encoding):
    assert parse_records(f"\n{TEXT}\n\n".replace("\n", "\r\n").encode(encoding))[0][0] == GAME


@pytest.mark.parametrize("name", ["李雷", "مريم", "👩‍👩‍👧", "<b>Ana</b>", "[red]x", "O'Neil & Co"])
def test_any_script_and_markup_stay_as_typed(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("one", "other"),
    [("Zoë", "ZOE\u0308"), ("Mary Ann", " maryann "), ("Straße", "STRASSE"), ("Ana", "A\u200bna")],
)
def test_names_match_across_case_spacing_and_form(one, other):
    assert name_key(one) == name_key(other) != name_key("Zoe")


@pytest.mark.parametrize("name", ["", " \u200b", "\u200d", "a\x1b[2J", "a\x00", "\ud800", "x" * 41])
def test_a_name_that_cannot_be_shown_is_refused_in_printable_words(name):
    with pytest.raises(MantisError) as refusal:
        clean_name(name)
    assert str(refusal.value).isprintable()


def test_a_taken_name_is_numbered():
    assert free_name("Snap", ["snap", "Snap 2"]) == "Snap 3"
