"""What `--help` prints: commands under their readers' headings, and options without their Python types."""

from typing import Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption


class Command(TyperCommand):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        _write(formatter, _parameters(self.get_params(ctx)))


class Group(TyperGroup):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[tuple[str, str]]] = {}
        for name, command in self.commands.items():
            heading = getattr(command, "rich_help_panel", None) or "Commands"
            sections.setdefault(heading, []).append((name, (command.help or "").partition("\n\n")[0]))
        _write(formatter, sections | _parameters(self.get_params(ctx)))


def plain(app: typer.Typer) -> None:
    """Gives this help to all the commands that have been added, at any depth."""
    app.info.cls = Group
    for command in app.registered_commands:
        command.cls = Command
    for group in app.registered_groups:
        if group.typer_instance:
            plain(group.typer_instance)


def _parameters(parameters: list[Any]) -> dict[str, list[tuple[str, str]]]:
    return {
        "Arguments": [
            (each.metavar or each.name, each.help or "")
            for each in parameters
            if isinstance(each, TyperArgument)
        ],
        "Options": [_option(each) for each in parameters if isinstance(each, TyperOption)],
    }


def _option(option: TyperOption) -> tuple[str, str]:
    label, text = ", ".join([*option.opts, *option.secondary_opts]), option.help or ""
    if option.is_flag:
        return label, text
    default = option.show_default if isinstance(option.show_default, str) else option.default
    value = option.metavar or option.opts[0].rpartition("-")[2].upper()
    return f"{label} {value}", text if default in (None, "") else f"{text} Default: {default}."


def _write(formatter: Any, sections: dict[str, list[tuple[str, str]]]) -> None:
    for heading, rows in sections.items():
        if rows:
            with formatter.section(heading):
                formatter.write_dl(rows)
