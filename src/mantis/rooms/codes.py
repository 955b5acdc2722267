"""Table codes, seat passes and seat tokens."""

import base64
import hmac
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

# No look-alikes (0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and no vowels to spell words with.
ALPHABET = "CDFHJKMNPRTWXY3479"
CODE_LENGTH = 5
PASS_LENGTH = 6
# On a public site: too long to guess, so no limit on guessing need keep anybody out.
LONG_CODE_LENGTH = 12
LONG_PASS_LENGTH = 11


@dataclass(frozen=True)
class Ticket:
    """The source of all that one request is given.

    A request that is sent again brings the same ticket, and so gets the same secrets though none is stored.
    """

    seed: bytes = field(default_factory=lambda: secrets.token_bytes(32), repr=False)
    repeatable: bool = False
    long: bool = False
    """Whether its codes and passes are a public site's."""

    @property
    def id(self) -> str:
        return self._drawn("id").hex()[:32]

    def token(self, number: int = 0) -> str:
        return base64.urlsafe_b64encode(self._drawn(f"token {number}")[:24]).decode()

    def codes(self, length: int | None = None) -> Iterator[str]:
        length = length or (LONG_CODE_LENGTH if self.long else CODE_LENGTH)
        for attempt in count():
            number, letters = int.from_bytes(self._drawn(f"code {attempt}")), len(ALPHABET)
            yield "".join(ALPHABET[number // letters**place % letters] for place in range(length))

    @property
    def seat_pass(self) -> str:
        return next(self.codes(LONG_PASS_LENGTH if self.long else PASS_LENGTH))

    def _drawn(self, purpose: str) -> bytes:
        return hmac.digest(self.seed, purpose.encode(), "sha256")


def as_typed(code: str) -> str:
    """A code or pass without the case, spaces and dashes that people add."""
    return "".join(code.replace("-", " ").split()).upper()


def is_long(typed: str) -> bool:
    return len(as_typed(typed)) >= LONG_PASS_LENGTH


def is_code(code: str) -> bool:
    return _looks_like(code, CODE_LENGTH, LONG_CODE_LENGTH)


def is_pass(code: str) -> bool:
    return _looks_like(code, PASS_LENGTH, LONG_PASS_LENGTH)


def _looks_like(code: str, *lengths: int) -> bool:
    return len(code) in lengths and set(code) <= set(ALPHABET)
