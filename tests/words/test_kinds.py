"""Every use of a kind in the source is checked against its text, so a rare refusal cannot crash."""

import ast
import pickle
import re
from pathlib import Path

import pytest
from jinja2 import nodes

import mantis
from mantis import MantisError
from mantis.web.shared.templating import templates
from mantis.words import Kind, Listed, Reader, Who
from tools.languages import kinds

SOURCE = Path(mantis.__file__).parent
KINDS = [kind for _, kind in kinds()]
BY_NAME = {kind.name: kind for kind in KINDS}


class Sample:
    gave = Kind("{giver} gave {taker} {what}", giver="You gave {taker} {what}")
    shells = Kind("{count:,} shells", count="a shell")


def kinds_meant(node, function):
    """By name, with or without its module, or by a choice or a variable that holds such names."""
    match node:
        case ast.Attribute(ast.Name(topic) | ast.Attribute(_, topic), name):
            return [kind] if (kind := BY_NAME.get(f"{topic.lower()}.{name}")) else []
        case ast.IfExp(_, one, other):
            return kinds_meant(one, function) + kinds_meant(other, function)
        case ast.Name(name) if function:
            assigned = [each for each in ast.walk(function) if isinstance(each, ast.Assign)]
            values = [each.value for each in assigned if getattr(each.targets[0], "id", None) == name]
            return [kind for value in values for kind in kinds_meant(value, None)]
    return []


def calls(node, function=None):
    """Each with the function that it is in."""
    if isinstance(node, ast.Call):
        yield node, function
    for child in ast.iter_child_nodes(node):
        yield from calls(
            child, node if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) else function
        )


def test_no_two_kinds_share_a_name():
    assert len(set(KINDS)) == len(KINDS)


def test_every_kind_is_given_the_facts_that_it_needs():
    checked = set()
    for path in SOURCE.rglob("*.py"):
        for call, function in calls(ast.parse(path.read_bytes())):
            given = {keyword.arg for keyword in call.keywords}
            for kind in kinds_meant(call.func, function):
                assert None in given or given >= kind.facts, f"{path}:{call.lineno}"
                checked.add(kind.name)
    assert checked >= {"limited.club", "clubs.too_many", "verdict.close", "judged.giving"}


def test_every_sentence_of_a_template_is_given_the_facts_that_it_needs():
    checked = 0
    for path in SOURCE.rglob("*.html"):
        for call in templates.parse(path.read_text(encoding="utf-8")).find_all(nodes.Call):
            if re.fullmatch("_|n?p?gettext", name := getattr(call.node, "name", "")) and not call.dyn_kwargs:
                texts = " ".join(str(each.value) for each in call.args if isinstance(each, nodes.Const))
                given = {keyword.key for keyword in call.kwargs} | ({"num"} if name[0] == "n" else set())
                assert given >= set(re.findall(r"%\((\w+)\)", texts)), f"{path}:{call.lineno}"
                checked += 1
    assert checked


@pytest.mark.parametrize(
    ("seat", "count", "words"),
    [
        (None, 1200, "Ana gave Ben and {Cy} 1,200 shells"),
        (0, 1, "You gave Ben and {Cy} a shell"),
        (1, 0, "Ana gave you and {Cy} 0 shells"),
    ],
)
def test_a_line_is_worded_for_its_reader(seat, count, words):
    takers = Listed([Who(1, "Ben"), Who(2, "{Cy}")])
    line = Sample.gave(giver=Who(0, "Ana"), taker=takers, what=Sample.shells(count=count))
    assert line.worded(Reader(seat)) == words


def test_a_refusal_keeps_its_kind_and_facts_between_processes():
    error = pickle.loads(pickle.dumps(MantisError(Sample.shells(count=3))))
    assert (str(error), error.line) == ("3 shells", Sample.shells(count=3))
