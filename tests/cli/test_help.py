import re
from enum import Enum
from typing import Literal, get_args, get_origin, get_type_hints

import pytest
from typer.main import get_command
from typer.testing import CliRunner

import mantis
from mantis.cli import app


def commands(command, *path):
    yield pytest.param(path, command, id=" ".join(("mantis", *path)))
    for name, each in getattr(command, "commands", {}).items():
        yield from commands(each, *path, name)


def choices(hint):
    if get_origin(hint) is Literal:
        return list(get_args(hint))
    if isinstance(hint, type) and issubclass(hint, Enum):
        return [each.value for each in hint]
    return [choice for each in get_args(hint) for choice in choices(each)]


def output(*arguments):
    done = CliRunner().invoke(app, arguments)
    assert done.exit_code == 0, done.output
    return done.output


@pytest.mark.parametrize(("path", "command"), list(commands(get_command(app))))
def test_help_names_every_option_and_choice_and_no_python_type(path, command):
    text = output(*path, "--help")
    assert not re.search(r"<\w|<=|>=", text)
    options = [name for each in command.params for name in each.opts if name.startswith("--")]
    hints = get_type_hints(command.callback).values() if command.callback else []
    for word in (*options, *(choice for hint in hints for choice in choices(hint))):
        assert word in text


def test_commands_are_grouped_by_who_wants_them():
    sections = dict(re.findall(r"^For (.*):\n((?:  .*\n)+)", output("--help"), re.MULTILINE))
    assert list(sections) == ["players", "whoever keeps score", "organisers", "hosts", "programmers"]
    for_hosts = re.findall(r"^  (\w+)", sections["hosts"], re.MULTILINE)
    assert for_hosts == ["serve", "link", "pocket", "backup", "database"]


def test_the_version():
    assert output("--version") == f"mantis {mantis.__version__}\n"
