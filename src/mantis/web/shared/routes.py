"""What the routes of all pages have in common."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.routing import APIRoute

from mantis.web.access.asker import know
from mantis.web.shared.sending import answer_once, as_one_action


class PageRoute(APIRoute):
    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        self._posts = "POST" in options["methods"]
        super().__init__(path, as_one_action(endpoint) if self._posts else endpoint, **options)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        return partial(answer_once, handle) if self._posts else handle


async def _know(request: Request) -> None:
    await know(request)


def page_router(prefix: str = "") -> APIRouter:
    """Its routes know their asker, and each post is one action."""
    return APIRouter(
        prefix=prefix, include_in_schema=False, route_class=PageRoute, dependencies=[Depends(_know)]
    )
