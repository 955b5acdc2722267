"""Results and standings: every finished game, on cardboard or on screen, and how everyone ranks."""

from mantis.results.ledger import Ledger

__all__ = ["Ledger"]
