"""Unpredictable bytes, from the chip's noise, the timing of presses and a seed kept in flash."""

from hashlib import sha256

from snubbe.drivers.board import Board

_TIMING_BYTES = 16


class Entropy:
    def __init__(self, board: Board, stored_seed: bytes) -> None:
        self._board = board
        self._key = stored_seed + board.unique_id
        self._timing = bytearray(_TIMING_BYTES)
        self._stirs = 0
        self._draws: dict[str, int] = {}

    def stir(self) -> None:
        """Mixes in the present microsecond. Cheap enough for every press and every arrival."""
        ticks = self._board.time.ticks_us()
        at = self._stirs = (self._stirs + 2) % _TIMING_BYTES
        self._timing[at] = (self._timing[at] + ticks) & 255
        self._timing[at + 1] = (self._timing[at + 1] + (ticks >> 8)) & 255

    def draw(self, purpose: str, count: int) -> bytes:
        """Each purpose counts apart, so what the cable draws does not shift the dice."""
        drawn = b""
        while len(drawn) < count:
            number = self._draws[purpose] = self._draws.get(purpose, 0) + 1
            noise = self._key + self._board.urandom(8) + bytes(self._timing)
            drawn += sha256(noise + f"{purpose} {number}".encode()).digest()
        return drawn[:count]
