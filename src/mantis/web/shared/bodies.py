"""What all the JSON routes have in common."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class Refusal(BaseModel):
    detail: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal} for status in (400, 401, 403, 404, 409, 413, 422, 429, 503)
}


def api_router() -> APIRouter:
    # Scripts often leave out Content-Type; the Origin check is what stops other sites' forms.
    return APIRouter(prefix="/api", responses=REFUSALS, strict_content_type=False)
