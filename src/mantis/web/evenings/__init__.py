"""Evenings: the club's pages under /results/evenings, and what an evening's QR code opens, under /e."""

from mantis.evenings.draws.sizes import MAX_ROUNDS
from mantis.evenings.points import MISSED
from mantis.evenings.running import CLOCKS
from mantis.results.result import is_guest_name
from mantis.web.evenings.attending import evening_address
from mantis.web.shared.templating import templates

templates.globals.update(
    max_rounds=MAX_ROUNDS, missed_points=MISSED, clocks=CLOCKS, evening_address=evening_address
)
templates.tests["guest_name"] = is_guest_name
