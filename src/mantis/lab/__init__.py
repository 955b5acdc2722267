"""The strategy lab: many games between bots, and answers with error bars. `__all__` is its public API."""

from mantis.bots.loading import BotFault
from mantis.lab.charts import save_chart
from mantis.lab.simulation import Interrupted, Simulation, simulate
from mantis.lab.tournaments import Tournament, tournament

__all__ = ["BotFault", "Interrupted", "Simulation", "Tournament", "save_chart", "simulate", "tournament"]
