import re
from datetime import date

import pytest
from babel.messages import Catalog
from jinja2 import nodes
from starlette.requests import HTTPConnection

from mantis import MantisError
from mantis.results.result import Result, Seat, SeatKind
from mantis.web.server.language import COOKIE, language_of
from mantis.web.shared.templating import templates
from mantis.words import Reader
from mantis.words.format.languages import CATALOGUES, best_for
from mantis.words.format.lines import speaking
from mantis.words.messages.amounts import Chance, cards
from tools import languages


@pytest.fixture(scope="module")
def source():
    return languages.source()


@pytest.mark.parametrize("file", sorted(CATALOGUES.glob("*.po")), ids=lambda file: file.stem)
def test_a_catalogue_has_every_message_and_no_other(file, source):
    assert list(languages.faults(languages.read(file), source)) == []


@pytest.mark.parametrize(
    ("place", "english", "entry", "fault"),
    [
        ("words/", "{who} won", None, "missing"),
        ("words/", "{who} won", {"string": ""}, "missing"),
        ("words/", "{who} won", {"string": "{who} gewann", "flags": ["fuzzy"]}, "stale"),
        ("words/", "{who} won", {"string": "{wer} gewann"}, "placeholders"),
        ("words/", "{who} won", {"string": "{who gewann"}, "brace"),
        ("words/", "{odds:a} chance", {"string": "{odds:a} Chance"}, "placeholders"),
        ("words/", ("a card", "{count} cards"), {"string": ("eine Karte", "")}, "missing"),
        ("web/", "%(who)s won", {"string": "gewann"}, "placeholders"),
        ("web/", "all 100%%", {"string": "alle 100 %"}, "%%"),
        ("web/", "<b>Won</b>", {"string": "<b>Gewonnen"}, "tags"),
        ("web/", "Won", {"string": '"Gewonnen"'}, "quote"),
    ],
)
def test_a_faulty_entry_is_found(place, english, entry, fault):
    wanted, german = Catalog(), Catalog("de")
    wanted.add(english, locations=[(place, None)])
    german.add("Gone", "Weg")
    if entry:
        german.add(english, **entry)
    found, unused = languages.faults(german, wanted)
    assert fault in found
    assert unused == "no longer used: 'Gone'"


@pytest.mark.parametrize(
    ("asked", "chosen", "tag", "locale"),
    [
        ("", "", "en", "en-GB"),
        ("*", "", "en", "en-GB"),
        ("en-US,en;q=0.9", "", "en", "en-US"),
        ("de-AT,de;q=0.9,en;q=0.8", "", "de", "de-AT"),
        ("en;q=0.3, fr-ca;q=0.7", "", "fr", "fr-CA"),
        ("nl,es-419;q=0.5", "", "es", "es-419"),
        ("de;q=0,nl", "", "en", "en-GB"),
        ("de-ZZ", "", "de", "de"),
        ("../de;q=x,,\xff", "xx", "de", "de"),
        ("de-DE", "fr", "fr", "fr"),
        ("de-DE,es-MX;q=0.5", "es", "es", "es-MX"),
    ],
)
def test_the_language_is_the_chosen_one_or_else_the_browsers(asked, chosen, tag, locale):
    headers = [(b"accept-language", asked.encode("latin-1")), (b"cookie", f"{COOKIE}={chosen}".encode())]
    language = language_of(HTTPConnection({"type": "http", "headers": headers}))
    assert (language.tag, language.locale_tag) == (tag, locale)


@pytest.mark.parametrize(
    ("tag", "count", "colour", "words"),
    [
        ("de", 1, "red", "1 rote Karte"),
        ("de", 2, "red", "2 rote Karten"),
        ("es", 1, "yellow", "1 carta amarilla"),
        ("fr", 3, "green", "3 cartes vertes"),
        ("fr", 0, "plain", "0 carte"),
    ],
)
def test_cards_agree_with_their_count(tag, count, colour, words):
    assert cards(count, colour).worded(Reader(language=best_for([tag]))) == words


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("en", "1st 22nd|1,234.5|42% 42%|5 Mar 2026|A, &lt;b&gt; or C"),
        ("de", "1. 22.|1.234,5|42 % 42 %|5. März 2026|A, &lt;b&gt; oder C"),
        ("fr", "1er 22e|1 234,5|42 % 42 %|5 mars 2026|A, &lt;b&gt; ou C"),
    ],
)
def test_figures_dates_and_lists_follow_the_reader(tag, words):
    page = """{{ 1|ordinal }} {{ 22|ordinal }}|{{ 1234.5|number(1) }}|{{ 0.42|percent }} {{ chance }}|{{
        day|dated }}|{{ ["A", "<b>", "C"]|listed("or") }}"""
    with speaking(best_for([tag])):
        drawn = templates.from_string(page).render(day=date(2026, 3, 5), chance=Chance(0.42).line())
    assert re.sub(r"\s", " ", drawn) == words


def test_no_macro_file_keeps_the_first_readers_language():
    """Jinja runs the top of an imported file once."""
    trees = {
        name: templates.parse(templates.loader.get_source(templates, name)[0])
        for name in templates.list_templates()
    }
    imported = {
        node.template.value
        for tree in trees.values()
        for node in tree.find_all((nodes.Import, nodes.FromImport))
    }
    assert imported
    kept = [
        (name, node.lineno)
        for name in imported
        for node in trees[name].body
        if isinstance(node, nodes.Assign | nodes.AssignBlock) and node.find(nodes.Call)
    ]
    assert kept == []


@pytest.mark.parametrize(
    ("last", "link", "words"),
    [
        ("Isabel", "and", "Ana e Isabel"),
        ("<bdi>Hilda</bdi>", "and", "Ana e <bdi>Hilda</bdi>"),
        ("Iago", "and", "Ana y Iago"),
        ("Olga", "and", "Ana y Olga"),
        ("Óscar", "or", "Ana u Óscar"),
    ],
)
def test_a_spanish_list_suits_the_sound_of_its_last_name(last, link, words):
    assert best_for(["es"]).listed(["Ana", last], link) == words


def test_a_refusal_calls_a_nameless_guest_by_the_readers_word():
    seats = [
        Seat("Guest", 10, kind=SeatKind.GUEST),
        Seat("Guest 2", 10, kind=SeatKind.GUEST),
        Seat("Ana", 10),
    ]
    with pytest.raises(MantisError) as refusal:
        Result.checked(date(2026, 3, 5), seats)
    assert "Gast, Gast 2 und Ana" in refusal.value.line.worded(Reader(language=best_for(["de"])))
