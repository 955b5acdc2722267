"""`make languages`: brings each catalogue in line with the source, and says what a translator has to mend.

`python -m tools.languages it` starts a new one, or looks at that one alone.
"""

import importlib
import pkgutil
import re
import sys
from collections import Counter
from datetime import UTC, datetime
from string import Formatter

from babel.messages import Catalog, extract, pofile

import mantis.words
from mantis.web.shared.files import WEB
from mantis.words import Kind
from mantis.words.format.languages import CATALOGUES

COUNTS = {"count", "num", "shown"}


def kinds():
    for module in pkgutil.walk_packages(mantis.words.__path__, "mantis.words."):
        for topic in vars(importlib.import_module(module.name)).values():
            if isinstance(topic, type) and topic.__module__ == module.name:
                yield from ((topic, kind) for kind in vars(topic).values() if isinstance(kind, Kind))


def source():
    """Every message of the kinds and the templates."""
    catalogue = Catalog(project="Mantis")
    for topic, kind in kinds():
        for context, text, plural in kind.messages.values():
            place = (f"{topic.__module__.removeprefix('mantis.').replace('.', '/')}.py", None)
            notes = [" ".join(topic.__doc__.split())] if topic.__doc__ else []
            catalogue.add(
                (text, plural) if plural else text, None, [place], auto_comments=notes, context=context
            )
    found = extract.extract_from_dir(
        WEB,
        [("**.html", "jinja2.ext:babel_extract")],
        {"**.html": {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}},
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    )
    for file, _, text, notes, context in found:
        catalogue.add(text, None, [(f"web/{file}", None)], auto_comments=notes, context=context)
    drop_guessed_formats(catalogue)
    return catalogue


def drop_guessed_formats(catalogue):
    """In a kind, % is plain text and `:^` may move, which gettext's own checks would refuse."""
    for message in filter(lambda message: message.id and is_a_kind(message), catalogue):
        message.flags -= {"python-format", "python-brace-format"}


def is_a_kind(message):
    return message.locations[0][0].startswith("words/")


def read(file):
    with file.open("rb") as opened:
        return pofile.read_po(opened, abort_invalid=True)


def faults(catalogue, wanted):
    """Entries that are missing, stale, or would not work in the place of their English."""
    entries = {(entry.context, entry.id): entry for entry in catalogue if entry.id}
    for message in filter(lambda message: message.id, wanted):
        entry = entries.pop((message.context, message.id), None)
        texts = _texts(entry.string) if entry else []
        if not (texts and all(texts)) or (message.pluralizable and len(texts) != catalogue.num_plurals):
            yield f"missing: {message.id!r}"
        elif entry.fuzzy:
            yield f"stale: {message.id!r}"
        else:
            yield from (f"{fault}: {text!r}" for text in texts if (fault := _mismatch(message, text)))
    yield from (
        f"no longer used: {entry.id!r}" for entry in [*entries.values(), *catalogue.obsolete.values()]
    )


def _texts(text):
    return [text] if isinstance(text, str) else list(text)


def _mismatch(message, text):
    english = _texts(message.id)[-1]
    if is_a_kind(message):
        try:
            # The English article is left out.
            has, needs = _facts(text), _facts(english.replace(":a}", "}"))
        except ValueError:
            return "a stray brace"
    else:
        has, needs = (set(re.findall(r"%\((\w+)\)[sd]", each)) for each in (text, english))
        if "%" in re.sub(r"%%|%\(\w+\)[sd]", "", text):
            return "a % that should be %%"
        if _markup(text) != _markup(english):
            return "its tags differ"
        if text.count('"') > english.count('"'):
            return "a straight quote would end an attribute"
    # A singular may be written out: "a card".
    spare = {name for name in needs if name.partition(":")[0] in COUNTS} if message.pluralizable else set()
    return None if needs - spare <= has <= needs else f"it needs the placeholders {sorted(needs)}"


def _facts(text):
    """Any of them may be given a capital."""
    fields = ((name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None)
    return {name if spec in ("", "^") else f"{name}:{spec}" for name, spec in fields}


def _markup(text):
    return Counter(re.findall(r"<[^>]*>?", text))


def begun(tag):
    """Without the blanks that gettext leaves in a header for somebody to fill in."""
    unnamed = dict.fromkeys(("version", "msgid_bugs_address", "last_translator", "language_team"), " ")
    return Catalog(
        tag, project="Mantis", fuzzy=False, header_comment="", revision_date=datetime.now(UTC), **unnamed
    )


def update(file, wanted):
    catalogue = read(file) if file.exists() else begun(file.stem)
    # A changed sentence keeps its old translation, marked for a translator to look at.
    catalogue.update(wanted, update_creation_date=False)
    drop_guessed_formats(catalogue)
    with file.open("wb") as opened:
        pofile.write_po(opened, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


if __name__ == "__main__":
    wanted = source()
    for file in [CATALOGUES / f"{tag}.po" for tag in sys.argv[1:]] or sorted(CATALOGUES.glob("*.po")):
        update(file, wanted)
        found = list(faults(read(file), wanted))
        print(f"{file.name}: {len(found)} to mend", *found[:40], sep="\n  ")
