import pytest

from mantis.core.errors import MantisError, quoted
from mantis.web.shared.template_names import named, said, sentence
from mantis.words.format.lines import Kind, Listed, Who
from mantis.words.messages.story import Guests


class Made:
    up = Kind("{name} and Anabel saw {other}")


def shown(markup):
    return str(markup).replace('<bdi translate="no">', "[").replace("</bdi>", "]")


@pytest.mark.parametrize(
    ("other", "wanted"),
    [
        ("<b>(", "[&lt;b&gt;(]"),
        ("Ana Lu", "[Ana Lu]"),
        (quoted("Rose"), "&#39;[Rose]&#39;"),
        (Listed([Who(0, "Ben"), "Cy"]), "[Ben] and [Cy]"),
        (Guests.anybody(), "Guest"),
        ("", ""),
    ],
)
def test_the_names_in_a_line_are_kept_from_translation_and_stay_text(other, wanted):
    assert shown(said(Made.up(name="Ana", other=other))) == f"[Ana] and Anabel saw {wanted}"


def test_a_refusal_becomes_a_sentence():
    assert shown(sentence(MantisError(Made.up(name="ana", other=3)))) == "[Ana] and Anabel saw 3."
    assert sentence(MantisError("no <b>.")) == "No &lt;b&gt;."


def test_a_name_that_mantis_made_up_may_be_translated():
    assert named(Guests.anybody()) == "<bdi>Guest</bdi>"
