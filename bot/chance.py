"""The one source of randomness."""

import secrets

from rules.dice.pool import Draw
from rules.dice.source import SECRET_BYTES, Stream, sealed_dice


class Chance:
    def id(self) -> int:
        """Return a random id. A counter would leak what lies between, and recur after a restore."""
        return secrets.randbits(63)

    def token(self) -> str:
        return secrets.token_hex(10)

    def secret(self) -> bytes:
        return secrets.token_bytes(SECRET_BYTES)

    def dice(self, secret: bytes, stream: Stream, number: int) -> Draw:
        return sealed_dice(secret, stream, number)
