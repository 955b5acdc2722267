"""A script can say only the kinds that come with its page."""

import re
from pathlib import Path

import mantis.web
from mantis.words.scripts import catalogue

WEB = Path(mantis.web.__file__).parent


def with_imports(script, found):
    if script not in found:
        found[script] = script.read_text(encoding="utf-8")
        for path in re.findall(r'^import [^;]*?"(\.[^"]+)";', found[script], re.MULTILINE):
            with_imports((script.parent / path).resolve(), found)
    return found


def test_every_page_brings_what_its_scripts_say():
    pages = {
        tuple(re.findall(r'"([^"]+)"', call))
        for template in WEB.glob("*/templates/*.html")
        for call in re.findall(r'script\(("[^)]*)\)', template.read_text(encoding="utf-8"))
    }
    assert ("tables/table", "aloud") in pages
    for path, *more in pages:
        feature, name = path.split("/")
        subjects = name, "pocket" if feature == "pocket" else name, *more
        code = "".join(with_imports((WEB / feature / f"scripts/{name}.js").resolve(), {}).values())
        assert set(re.findall(r'say\(\s*"([\w.]+)"', code)) - set(catalogue(*subjects)) == set(), subjects
