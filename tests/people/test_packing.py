import pytest


@pytest.mark.parametrize(
    ("asked_by", "encoding"),
    [("none", "gzip"), ("same-origin", "gzip"), ("same-site", None), ("cross-site", None)],
)
def test_a_first_loads_pages_are_compressed_unless_another_site_asked(house, asked_by, encoding):
    ana = house.member()
    for path in ("/", f"/t/{ana.table('Ana').room()['code']}"):
        page = ana.get(path, headers={"Sec-Fetch-Site": asked_by})
        assert page.headers.get("Content-Encoding") == encoding
        assert page.text.endswith("</html>")
