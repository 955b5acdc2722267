"""One sitting at a terminal game: it asks, moves, tells and saves until the game ends or the players stop."""

import importlib
import shlex
import sys
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from rich.text import Text

from mantis.bots import Bot
from mantis.bots.loading import BotError
from mantis.cli.output import console, printable
from mantis.cli.results import open_club
from mantis.cli.terminal.drawing import ending_lines, head_start_lines, move_line, table_lines
from mantis.cli.terminal.saves import SavedGame, make_room_for_a_save
from mantis.cli.terminal.typed import HELP, understand
from mantis.core.errors import MantisError
from mantis.core.game import Game, View
from mantis.storage.folder import data_folder

MAX_LINE = 1000


class Sitting:
    def __init__(self, saved: SavedGame, bots: Mapping[int, Bot], *, odds: bool, pace: float) -> None:
        self._saved, self._bots, self._odds, self._pace = saved, bots, odds, pace
        self._console = console()
        self._width = self._console.width if sys.stdout.isatty() else None
        self._at_a_keyboard = sys.stdin.isatty()
        if self._at_a_keyboard:
            # Importing it gives `input` line editing and history.
            with suppress(ImportError):
                importlib.import_module("readline")
        self.path: Path | None = None

    def keep_in(self, path: Path) -> None:
        """From now on, save to `path` before each card is shown."""
        if not (self.path and path.resolve() == self.path.resolve()) and (
            moved := make_room_for_a_save(path)
        ):
            self._say(f"The game that was in {path} is now in {moved}.")
        self._saved.write(path)
        self.path = path

    def play(self) -> None:
        game = self._saved.game
        self._say(f"Mantis, {game.rules} rules: the first to score {game.goal} cards takes the game.")
        self._show(head_start_lines(game.view()))
        if len(self._bots) < len(game.players) and not game.over:
            self._say("Type score, steal NAME or help.")
        try:
            while game.to_move is not None:
                game = self._next(game, game.to_move)
                self._saved.game = game
                if self.path:
                    self._saved.write(self.path)
                self._show(
                    [move_line(game.moves[-1], game.players, again=game.to_move == game.moves[-1].seat)]
                )
        except EOFError:
            self._stop()
        except (KeyboardInterrupt, BotError):
            self._stop()
            raise
        else:
            self._show([Text(), *ending_lines(game.view())])
            self._file(game)

    def _next(self, game: Game, mover: int) -> Game:
        if mover in self._bots:
            time.sleep(self._pace)
            return game.play(self._bots[mover].choose(game.view()))
        view = game.view()
        self._show([Text(), *table_lines(view, odds=self._odds, width=self._width)])
        while True:
            try:
                typed = understand(self._ask(f"{game.players[mover]}, score or steal? "), game.players, mover)
                if typed.target is not None:
                    return game.play(typed.target)
                self._obey(typed.word, typed.rest, view)
            except MantisError as error:
                self._say(str(error))

    def _ask(self, prompt: str) -> str:
        line = ""
        while not line.strip():
            if self._at_a_keyboard:
                line = input(prompt)
                continue
            self._console.print(prompt, end="", soft_wrap=True)
            if not (line := sys.stdin.readline(MAX_LINE)):
                raise EOFError
            self._say(line.strip())
        return line

    def _obey(self, word: str, rest: str, view: View) -> None:
        if word == "quit":
            raise EOFError
        if word == "help":
            self._say(HELP)
        elif word == "odds":
            self._odds = not self._odds
            self._show(table_lines(view, odds=self._odds, width=self._width))
        elif word == "coach":
            self._advise(view)
        elif not rest:
            raise MantisError("say where to save, as in: save game.json")
        else:
            try:
                self.keep_in(Path(rest.strip("\"'")).expanduser())
            except (OSError, RuntimeError, ValueError) as error:
                raise MantisError(f"not saved: {error}") from None
            self._say(f"Saved in {self.path}.")

    def _advise(self, view: View) -> None:
        if not self._saved.coach:
            raise MantisError("the coach is off: start or resume with --coach, which leaves the game unrated")
        from mantis.cli.terminal.advice import show_advice
        from mantis.coach import advise

        show_advice(view, advise(view))

    def _stop(self) -> None:
        self._say("")
        if self.path is None and (self._saved.game.turn or len(self._bots) == len(self._saved.game.players)):
            folder = data_folder() / "unfinished"
            folder.mkdir(exist_ok=True)
            self.keep_in(folder / f"{self._saved.id[:8]}.json")
        if self.path:
            # Never wrapped, so that it can be copied.
            print(printable(f"Stopped. To carry on: mantis play --resume {shlex.quote(str(self.path))}"))

    def _file(self, game: Game) -> None:
        """A game that people played goes into the results."""
        if len(self._bots) == len(game.players):
            return
        from mantis.results.head_starts import Sitter, suggest

        with open_club(self._saved.club) as (club, ledger):
            unrated = "coach" if self._saved.coach else None
            source_id = f"terminal:{self._saved.id}"
            ledger.add_game(
                game, source_id=source_id, played_on=club.today(), bots=set(self._bots), unrated=unrated
            )
            line_up = [Sitter(name, self._saved.bots.get(seat)) for seat, name in enumerate(game.players)]
            even = suggest(line_up, game.rules, game.goal, ledger)
        if any(points for seat, points in enumerate(even) if seat not in self._bots):
            given = (f"{name}={points}" for name, points in zip(game.players, even, strict=True) if points)
            self._say(
                f"To even it up next time: {' '.join(f'--head-start {shlex.quote(each)}' for each in given)}"
            )

    def _say(self, words: str) -> None:
        self._show([Text(printable(words))])

    def _show(self, lines: Iterable[Text]) -> None:
        for line in lines:
            self._console.print(line, soft_wrap=self._width is None)
