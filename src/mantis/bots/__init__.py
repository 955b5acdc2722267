"""Bots: a view in, a seat out."""

from mantis.bots.registry import BOT_NAMES, Bot, make_bot

__all__ = ["BOT_NAMES", "Bot", "make_bot"]
