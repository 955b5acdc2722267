"""A post to a page is one transaction. If it has a form's token, sending it again does nothing more."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any
from weakref import WeakValueDictionary

import sqlalchemy as sa
from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from mantis.evenings.drawing import patiently
from mantis.rooms.refusals import NotNow
from mantis.storage.actions import Action, acting
from mantis.storage.receipts import AlreadySent, Receipt
from mantis.web.access.sessions import bearer, session_of
from mantis.web.server.services import services
from mantis.web.shared.forms import read_marks
from mantis.words.messages.requests import Forms

Handler = Callable[[Request], Awaitable[Response]]


@dataclass
class _Sending:
    receipt: Receipt
    is_noted: bool = False


_SENDING: ContextVar[_Sending | None] = ContextVar("sending", default=None)
# A double tap's second waits for its first, since the browser shows only the second's answer.
_UNDER_WAY: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


def as_one_action(endpoint: Callable[..., Any]) -> Callable[..., Any]:
    """The route's writing and its receipt are saved together, unless it answers with a refusal."""

    def attempt(**given: Any) -> Any:
        with acting(Action(_take_receipt, holds=True)) as action:
            answer = endpoint(**given)
            if getattr(answer, "status_code", 200) < 400:
                if action.db is not None:
                    _note(action.db, answer)
                action.save()
        return answer

    @wraps(endpoint)
    def in_a_thread(**given: Any) -> Any:
        return patiently(partial(attempt, **given))

    @wraps(endpoint)
    async def on_the_loop(**given: Any) -> Any:
        with acting(Action(_take_receipt, holds=False)):
            return await endpoint(**given)

    return on_the_loop if inspect.iscoroutinefunction(endpoint) else in_a_thread


def _take_receipt(db: sa.Connection) -> None:
    if sending := _SENDING.get():
        sending.receipt.take(db)


def _note(db: sa.Connection, answer: object) -> None:
    if (sending := _SENDING.get()) and isinstance(answer, RedirectResponse):
        sending.receipt.note(db, answer.headers["location"])
        sending.is_noted = True


async def answer_once(handle: Handler, request: Request) -> Response:
    if not await read_marks(request):
        return await handle(request)
    sender = bearer(request) or session_of(request).id
    address = request.scope.get("root_path"), request.url.path, request.url.query
    sending = _Sending(Receipt(ascii((sender, address, await request.body())).encode()))
    database = services(request).database

    def earlier_answer() -> str | None:
        with database.reading() as db:
            return sending.receipt.find(db)

    def note_late(answer: Response) -> None:
        if earlier_answer() is not None:
            with database.writing() as db:
                _note(db, answer)

    async with _UNDER_WAY.setdefault(sending.receipt.key, asyncio.Lock()):
        if (earlier := await asyncio.to_thread(earlier_answer)) is None:
            before = _SENDING.set(sending)
            try:
                answer = await handle(request)
                if isinstance(answer, RedirectResponse) and not sending.is_noted:
                    await asyncio.to_thread(note_late, answer)
                return answer
            except AlreadySent:
                earlier = await asyncio.to_thread(earlier_answer)
            finally:
                _SENDING.reset(before)
    if not earlier:
        raise NotNow(Forms.already_sent())
    return RedirectResponse(earlier, 303)
