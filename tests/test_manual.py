"""Whatever points into the manual, or out of it, leads somewhere."""

import re

from tests.docs import ROOT

MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL]
FOLDERS_OF_CODE = [".ci", "benchmarks", "deploy", "examples", "src", "tests", "tools"]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def test_every_link_and_anchor_exists():
    broken = [
        f"{page.name} links to {target}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    listed = {target for target, _ in links(ROOT / "README.md")}
    assert MANUAL
    assert [page for page in MANUAL if page.resolve() not in listed] == []


def test_every_path_in_docs_that_a_file_names_exists():
    files = [
        *PAGES,
        *ROOT.iterdir(),
        *(file for name in FOLDERS_OF_CODE for file in (ROOT / name).rglob("*")),
    ]
    named = {
        (file.name, path)
        for file in files
        if file.is_file() and "__pycache__" not in file.parts
        for path in re.findall(r"(?<![\w/])docs/[\w/-]+\.\w+", file.read_text("utf-8", errors="ignore"))
    }
    assert named
    assert [(file, path) for file, path in named if not (ROOT / path).exists()] == []


def test_the_tree_has_every_package_and_the_maintainers_paths_exist():
    source = ROOT / "src/mantis"
    named = set(re.findall(r"`(\w+/[\w/.-]*)`", prose(ROOT / "docs/maintainers/development.md")))
    packages = [*source.glob("*/__init__.py"), *source.glob("web/*/__init__.py")]
    assert {f"{each.parent.relative_to(source).as_posix()}/" for each in packages} - named == set()
    places = [ROOT, source, source / "web/tables"]
    assert [path for path in named if not any((place / path).exists() for place in places)] == []
