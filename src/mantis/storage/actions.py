"""One action of a user is one transaction, however many steps of it ask the main database for one."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from contextvars import ContextVar

import sqlalchemy as sa


class Action:
    """Its transaction begins with the first step that writes, and the later steps join it."""

    def __init__(self, first: Callable[[sa.Connection], None], *, holds: bool) -> None:
        """One that awaits other work must not hold up writers meanwhile, so it ends with its first step."""
        self._first, self._holds, self._held = first, holds, ExitStack()
        self._depth, self._steps_done = 0, 0
        self._spoiled_by: BaseException | None = None
        self.db: sa.Connection | None = None
        self.is_over = False

    @contextmanager
    def step(self, transaction: AbstractContextManager[sa.Connection]) -> Iterator[sa.Connection]:
        self._depth += 1
        try:
            if self.db is None:
                self.db = self._held.enter_context(transaction)
                self._first(self.db)
            yield self.db
        except BaseException as error:
            if self._steps_done or self._depth > 1:
                self._spoiled_by = error
            # At once, so that nobody waits while the refusal's page is drawn.
            if self._depth == 1:
                self._end(error)
            raise
        finally:
            self._depth -= 1
        self._steps_done += 1
        if not (self._holds or self._depth):
            self.save()

    def save(self) -> None:
        """If a failed step took others with it, its error is raised again: half an action is never saved."""
        if self._spoiled_by:
            raise self._spoiled_by
        self.is_over = True
        self._end(None)

    def drop(self, error: BaseException | None = None) -> None:
        self.is_over = True
        if self.db is not None and error is None:
            self.db.rollback()
        self._end(error)

    def _end(self, error: BaseException | None) -> None:
        self.db, self._steps_done = None, 0
        self._held.__exit__(type(error) if error else None, error, error.__traceback__ if error else None)


_ACTION: ContextVar[Action | None] = ContextVar("action", default=None)


def action_under_way() -> Action | None:
    action = _ACTION.get()
    return None if action is None or action.is_over else action


@contextmanager
def acting(action: Action) -> Iterator[Action]:
    """What has not been saved when the block ends is dropped."""
    before = _ACTION.set(action)
    try:
        yield action
    except BaseException as error:
        action.drop(error)
        raise
    else:
        action.drop()
    finally:
        _ACTION.reset(before)
