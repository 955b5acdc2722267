import re

import pytest

from mantis.core.errors import MantisError, quoted
from mantis.results import Ledger
from mantis.words import Reader
from mantis.words.format.english import Language
from mantis.words.messages.importing import Dates
from tests.results.helpers import WIDE, bring_in, sample, story
from tests.server import KEY, Server, auth

OWNER = auth(KEY)

pytestmark = pytest.mark.server


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pages") / "data") as server, Ledger(server.folder) as ledger:
        yield server.http, ledger


def test_upload_and_download(site):
    http, ledger = site

    def upload(contents, action):
        return http.post(
            "/results/import", files={"file": ("a", contents)}, data={"action": action}, headers=OWNER
        )

    assert "Import 4 matches" in upload(sample("wide.csv"), "preview").text
    assert not set(WIDE) & set(story(ledger))
    upload(sample("wide.csv"), "import")
    assert story(ledger)[-4:] == WIDE
    assert "nothing new" in upload(http.get("/results/export.csv", headers=OWNER).content, "preview").text
    assert "The file is empty" in upload(b" ", "import").text


def post(http, contents, **fields):
    return http.post("/results/import", files={"file": ("a", contents)}, data=fields, headers=OWNER)


def test_a_stale_preview_imports_nothing_and_is_shown_afresh(site):
    http, ledger = site
    sheet, before = "Date,Ed,Flo\n2025-01-01,15,2\n", story(ledger)
    code = re.search(r'name="previewed" value="(\w+)"', post(http, sheet).text)[1]
    answer = post(http, sheet + "2025-01-02,15,3\n", action="import", previewed=code)
    assert (answer.status_code, "Import 2 matches" in answer.text, story(ledger)) == (409, True, before)


def test_the_page_speaks_of_its_own_controls(site):
    for sheet, words in (
        ("Date,Ana,Ben\n9/1/2025,15,2", "which day is it?"),
        ("Date,Ana,Ben\n9 May,15,2", "which year"),
        ("Ana,Ben\n15,2", "under options"),
        ("Date,Ana,Ben\n2025-01-01,15,2\n,15,3", "under options"),
        ("Date,Zoë,Ben".encode("cp1252"), "spelt right"),
        ("Date,Ana,Ben\n2025-01-01,1,2", "what each column holds"),
    ):
        page = post(site[0], sheet).text
        assert words in page.lower()
        assert not re.search(r"--[a-z]", page.partition("<main")[2])


def test_a_question_saves_nothing_until_the_columns_are_sent(site):
    http, ledger = site
    sheet, before = 'Date,Gus,"H""al & <b>"\n2025-02-01,2,1', story(ledger)
    page = post(http, sheet, action="import").text
    assert (story(ledger), '<b>"' in page, 'value="import"' in page) == (before, False, False)
    chosen = dict(re.findall(r'(?s)<select name="(column:.*?)".*?value="(\w+)" selected', page))
    post(http, sheet, action="import", **chosen)
    assert set(story(ledger)) - set(before) == {'2025-02-01 H"al & <b> (won), Gus'}


def test_only_an_export_may_be_past_the_limit(site):
    padding = b" " * 21_000_000
    assert post(site[0], padding).status_code == 413
    assert (
        post(site[0], site[0].get("/results/export.json", headers=OWNER).content + padding).status_code == 200
    )


def test_a_match_deleted_here_is_not_shown_as_one_that_counts(site):
    http, ledger = site
    sheet = "Date,Ivy,Guest\n2024-03-01,15,2"
    assert "(guest)" not in post(http, sheet).text
    post(http, sheet, action="import")
    ledger.delete(ledger.matches(player=ledger.player("Ivy"))[0].id)
    page = post(http, sheet).text
    assert "Deleted here (1)" in page
    assert "counts for nothing unless you restore it" in page
    assert re.findall(r"<dd>(\d+)", page) == ["0", "0", "1"]


def test_a_value_is_in_the_readers_quotation_marks():
    class Guillemets(Language):
        def translate(self, message, count):
            return "«{text}»" if message.context == "word.quoted" else message.text

    line = Dates.not_a_date(text=quoted("D'Arcy"))
    assert str(line).startswith('"D\'Arcy" is')
    assert line.worded(Reader(language=Guillemets())).startswith("«D'Arcy» is")


@pytest.mark.parametrize(
    ("language", "start"),
    [("de", "match;date"), ("fr", "match;date"), ("es-MX", "match,date"), ("en", "match,date")],
)
def test_the_pages_csv_suits_the_readers_excel_and_is_read_back(site, other, language, start):
    http, ledger = site
    post(http, 'Date,"Jo; jr","Kim, sr"\n2024-04-01,15,2', action="import")
    page = http.get("/results/import", headers={**OWNER, "Accept-Language": language}).text
    data = http.get(re.search(r'href="(.*?export\.csv.*?)"', page)[1], headers=OWNER).content
    assert data.decode("utf-8-sig").startswith(start)
    for cut in (data[:20], data[:-30]):
        with pytest.raises(MantisError, match="cut off"):
            bring_in(other, cut)
    bring_in(other, data)
    assert story(other) == story(ledger)
