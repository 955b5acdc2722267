"""Pages rendered on the server."""

from typing import Any

import jinja2
from fastapi import Request
from fastapi.responses import HTMLResponse

from mantis.access.secrecy import digest
from mantis.core.creatures import CREATURES
from mantis.core.names import alphabetical
from mantis.core.rules import MAX_GOAL, MIN_GOAL
from mantis.web.access.asker import asker_of
from mantis.web.access.policy import is_visitor, visit_if_known
from mantis.web.server.language import language_of
from mantis.web.server.prefix import addressed_club, route_path
from mantis.web.server.services import services
from mantis.web.shared import forms
from mantis.web.shared.files import TEMPLATES
from mantis.web.shared.template_words import teach_languages
from mantis.words.format.lines import speaking

templates = jinja2.Environment(
    loader=jinja2.PrefixLoader({name: jinja2.FileSystemLoader(folder) for name, folder in TEMPLATES.items()}),
    extensions=["jinja2.ext.i18n", forms.Tokens],
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
teach_languages(templates)
templates.globals.update(form_token=forms.form_token, made_from=forms.made_from, all_creatures=CREATURES)
templates.globals["house_goals"] = range(MIN_GOAL, MAX_GOAL + 1)
templates.filters["by_name"] = lambda named: sorted(named, key=lambda each: alphabetical(each.name))


def drawn(request: Request, template: str, **context: Any) -> str:
    """A template in the asker's language."""
    with speaking(language := language_of(request)):
        return templates.get_template(template).render(request=request, language=language, **context)


def render(
    request: Request, template: str, *, status_code: int = 200, club_id: int | None = None, **context: Any
) -> HTMLResponse:
    """A page of the club that the address names, unless `club_id` says otherwise.

    It gets `club`, the asker's `role` there, and the `base` that its links begin with. A stranger has none.
    `plays` says whether they may open a table at this address, as a public site's visitor may with no role.
    """
    visit = visit_if_known(request, club_id or addressed_club(request))
    page = drawn(
        request,
        template,
        path=route_path(request.scope),
        club=visit and visit.club,
        role=visit and visit.role,
        plays=bool(visit and visit.role.plays) or is_visitor(request),
        base=visit.club.prefix if visit else "",
        people_marks=[digest(f"{each.id} {each.name}")[:8] for each in asker_of(request).people if each.name],
        founded_club=asker_of(request).founded_club,
        my_clubs=asker_of(request).own_clubs,
        public=services(request).site.public,
        **context,
    )
    # What was typed can hold half a surrogate pair.
    return HTMLResponse(page.encode(errors="replace"), status_code)
