"""All that a JSON export holds beside its matches."""

from typing import Any

from mantis.evenings import exporting
from mantis.results import seasons
from mantis.results.export_sections import Section

SECTIONS: list[Section[Any]] = [seasons.SECTION, exporting.SECTION]
