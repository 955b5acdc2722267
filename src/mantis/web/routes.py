"""Routes that are built when first asked for, since building them all would hold up the first page."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.routing import APIRoute
from starlette.routing import Match, Route
from starlette.types import Scope

from mantis.web.access.asker import know
from mantis.web.sending import answer_once, as_one_action


class LazyRoute(APIRoute):
    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        self._by_path = Route(path, endpoint)
        self._build = partial(super().__init__, path, endpoint, **options)

    def __getattr__(self, name: str) -> Any:
        if (build := vars(self).pop("_build", None)) is None:
            raise AttributeError(name)
        build()
        return getattr(self, name)

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        if self._by_path.matches(scope)[0] is Match.NONE:
            return Match.NONE, {}
        return super().matches(scope)


class PageRoute(LazyRoute):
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
