"""The UART, without its waits and its None results."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snubbe.drivers.board import Uart


class Cable:
    def __init__(self, uart: "Uart") -> None:
        self._uart = uart

    def read(self) -> bytes:
        # Asking for more than has arrived would spin for a millisecond or two.
        count = self._uart.any()
        return (self._uart.read(count) or b"") if count else b""

    def write(self, data: bytes) -> None:
        """What does not fit is dropped: the link sends again whatever mattered."""
        if data:
            self._uart.write(data)
