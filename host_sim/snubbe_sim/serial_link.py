"""The far end of the cable as a real serial port or a socket, for `snubbe sim --link URL`."""

import socket
import time
from contextlib import suppress

import serial

from snubbe_sim.cable import BUFFER_BYTES, Uart
from snubbe_sim.clock import Clock

BAUD = 115200
_LISTEN = "listen://"
_LOOPBACK = "127.0.0.1"
_REOPEN_S = 1.0


class LinkError(Exception):
    """The link cannot be opened; the text names the cause."""


class _Port:
    """Whatever pyserial can open. Once open, it is opened again whenever it goes away."""

    def __init__(self, url: str) -> None:
        self.description = f"linked through {url}"
        self._url = url
        self._reopen_at = 0.0
        self._port: serial.Serial | None = self._open()

    def _open(self) -> serial.Serial:
        return serial.serial_for_url(self._url, BAUD, timeout=0, write_timeout=0.05)

    @property
    def connected(self) -> bool:
        return self._port is not None

    def exchange(self, data: bytes) -> bytes:
        try:
            if self._port is None:
                if time.monotonic() < self._reopen_at:
                    return b""
                self._port = self._open()
            if data:
                # On a busy computer even a write that went through can run over its time.
                with suppress(serial.SerialTimeoutException):
                    self._port.write(data)
            return self._port.read(BUFFER_BYTES)
        except OSError:  # which pyserial's errors are
            self.close()
            self._reopen_at = time.monotonic() + _REOPEN_S
            return b""

    def close(self) -> None:
        port, self._port = self._port, None
        if port is not None:
            port.close()


class _Listener:
    """Waits for one peer at a time."""

    def __init__(self, address: str) -> None:
        host, _, port = address.rpartition(":")
        if not (port.isascii() and port.isdigit() and int(port) <= 65535):
            raise ValueError(
                "expected listen://PORT or listen://HOST:PORT, with a port up to 65535"
            )
        self._server = socket.create_server((host or _LOOPBACK, int(port)))
        self._server.setblocking(False)
        self._peer: socket.socket | None = None
        self.description = "listening on {}:{}".format(*self._server.getsockname())

    @property
    def connected(self) -> bool:
        return self._peer is not None

    def exchange(self, data: bytes) -> bytes:
        try:
            if self._peer is None:
                self._peer, _ = self._server.accept()
                self._peer.setblocking(False)
                self._peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if data:
                self._peer.send(data)
            if received := self._peer.recv(BUFFER_BYTES):
                return received
        except BlockingIOError:
            return b""
        except OSError:
            pass
        self._drop_peer()
        return b""

    def _drop_peer(self) -> None:
        if self._peer is not None:
            self._peer.close()
            self._peer = None

    def close(self) -> None:
        self._drop_peer()
        self._server.close()


class SerialLink:
    """Join `uart` to the device with a `Cable`, and call `pump` every few milliseconds."""

    def __init__(self, url: str, clock: Clock) -> None:
        self.uart = Uart(clock)
        try:
            listens = url.startswith(_LISTEN)
            self._end = _Listener(url.removeprefix(_LISTEN)) if listens else _Port(url)
        except (OSError, ValueError) as error:
            raise LinkError(f"cannot open the link {url}: {_cause(error)}") from error
        self.description = self._end.description

    @property
    def connected(self) -> bool:
        return self._end.connected

    def pump(self) -> None:
        """Moves bytes both ways. A peer that has gone is like a pulled cable: bytes are lost."""
        self.uart.write(self._end.exchange(self.uart.read() or b""))

    def close(self) -> None:
        self._end.close()


def _cause(error: BaseException) -> str:
    """The system's own words, which pyserial wraps in a sentence that repeats the URL."""
    inner = error.__context__
    if isinstance(inner, OSError) and inner.strerror:
        return inner.strerror
    if isinstance(inner, TypeError):
        return "expected a host and a port"
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error)
