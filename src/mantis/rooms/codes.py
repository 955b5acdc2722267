"""Table codes, seat passes and seat tokens."""

import hashlib
import secrets

# No look-alikes (0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and no vowels to spell words with.
ALPHABET = "CDFHJKMNPRTWXY3479"
CODE_LENGTH = 5
PASS_LENGTH = 6


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def as_typed(code: str) -> str:
    """A code or pass without the case, spaces and dashes that people add."""
    return "".join(code.replace("-", " ").split()).upper()


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
