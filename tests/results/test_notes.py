import pytest

from mantis.core.errors import MantisError
from mantis.core.names import name_key
from mantis.people.privacy import forget_player
from mantis.results.notes import clean_note, mentions
from mantis.transfer.exporting import export
from tests.results.helpers import bring_in, result, story
from tests.results.test_commands import answer


@pytest.mark.parametrize("note", ["x" * 141, "a\x00b", "\x1b[2J", "\ud800"])
def test_a_note_is_short_plain_text(note):
    with pytest.raises(MantisError, match="at most 140"):
        clean_note(note)


@pytest.mark.parametrize(
    ("note", "name", "found"),
    [
        ("AL’s day", "Al", True),
        ("The final", "Al", False),
        ("Annas Geburtstag", "Anna", True),
        ("with Mary  Jane!", "Mary Jane", True),
        ("今天小明很开心", "小明", True),
        ("a + b", "a.b", False),
    ],
)
def test_a_name_is_found_in_a_note(note, name, found):
    assert mentions(note, [name_key(name)]) is found


def test_the_commands_keep_a_note_until_it_is_changed():
    assert answer("record Ana=10 Ben=2 --note", " In the\ntent ")["note"] == "In the tent"
    assert answer("edit 1 Ana=10 Ben=4")["note"] == "In the tent"
    assert answer("edit 1 --note", "")["note"] == ""


@pytest.mark.parametrize("form", ["csv", "json"])
def test_an_export_carries_it_and_a_changed_one_is_asked_about(ledger, other, form):
    note = '=1+1, "so"; <b>'
    ledger.add(result("Ana=10 Ben=2", note=note))
    bring_in(other, export(ledger, form))
    assert other.match(1).result.note == note
    ledger.edit(1, result("Ana=10 Ben=2", note="Another"))
    assert len(bring_in(other, export(ledger, form)).near) == 1
    bring_in(other, export(ledger, form), near={None: "replace"})
    ledger.edit(1, result("Ana=10 Ben=4"))
    bring_in(other, export(ledger, form), near={None: "replace"})
    assert story(other) == ["2026-01-01 Ana 10, Ben 4 “Another”"]


def test_notes_that_may_be_about_somebody_go_with_them_and_no_export_brings_them_back(ledger):
    ledger.add(result("Ana=10 Ben=2", note="Her birthday"))
    ledger.add(result("Cy=10 Ben=3", note="Ana watched"))
    ledger.add(result("Cy=10 Ben=4", note="With bananas"))
    earlier, ana = export(ledger, "json"), ledger.player("Ana")
    with ledger.database.writing() as db:
        forget_player(db, ana.id)
    bring_in(ledger, earlier, near={None: "replace"})
    assert [ledger.match(number).result.note for number in (1, 2, 3)] == ["", "", "With bananas"]
