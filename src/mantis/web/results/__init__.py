"""The pages under /results."""

from mantis.core.names import name_key
from mantis.web.results import facts
from mantis.web.results.guests import shown_name
from mantis.web.shared.templating import templates
from mantis.words.messages.story import Guests

# A player stored under an invisible name still needs something to tap.
templates.tests["visible"] = lambda name: bool(name_key(name))
templates.filters["shown_name"] = shown_name
templates.globals["a_guest"] = Guests.anybody()
templates.globals["facts"] = facts
