"""Two ends of a cable in simulated time, without screens. It also runs on MicroPython."""

from hashlib import sha256

from snubbe.app.linking import Linking
from snubbe_sim.cable import Cable, Uart

STEP_US = 300


class PowerCut(Exception):
    pass


class Station:
    """A device as far as the link sees it. `act` stands for the game, and runs between pumps."""

    def __init__(self, seed, device_id):
        self.us = 0  # the station is its own clock
        self.uart = Uart(self)
        self.device_id = device_id
        self.steps = 0
        self._seed = seed
        self._pool = b""
        self.power_on()

    def power_on(self):
        """The entropy starts the same at every boot, but for the time: the worst case."""
        self.uart.reset()
        self._pool = f"{self._seed} at {self.us}".encode()
        self.link = Linking(self.uart, self.device_id, self.random_bytes, self.stir)
        self.link.listen(True)
        self.connection = self.link.connection
        self.due_us = self.us

    def power_off(self):
        self.uart.powered = False

    def random_bytes(self, count):
        self._pool = sha256(self._pool).digest()
        return self._pool[:count]

    def stir(self):
        self._pool = self._pool[-64:] + str(self.us).encode()

    def stall(self, ms):
        self.uart.stall(self.us, self.us + 1000 * ms)
        self.us += 1000 * ms

    def act(self, now):
        """Returns the milliseconds until it wants to act again."""
        return 60000

    def next_step_us(self):
        arrival_us = self.uart.next_arrival_us()
        due_us = self.due_us if arrival_us is None else min(self.due_us, arrival_us)
        return max(self.us, due_us)

    def step(self):
        self.steps += 1
        self.link.pump(self.us // 1000)
        try:
            wait_ms = self.act(self.us // 1000)
        except PowerCut:
            self.power_off()
            return
        self.us += STEP_US
        now = self.us // 1000
        changed = self.link.pump(now)
        self.due_us = self.us + (0 if changed else 1000 * min(wait_ms, self.link.wait_ms(now)))


class Pair:
    def __init__(self, first, second, seed=0):
        self.first, self.second = self.stations = (first, second)
        self.cable = Cable(first.uart, second.uart, seed)
        self.us = max(first.us, second.us)

    def run(self, ms, until=None):
        """True if `until()` came true within `ms`."""
        end_us = self.us + 1000 * ms
        for station in self.stations:
            station.due_us = min(station.due_us, self.us)
        while not (until and until()):
            station, at_us = None, end_us
            for candidate in self.stations:
                if candidate.uart.powered and candidate.next_step_us() < at_us:
                    station, at_us = candidate, candidate.next_step_us()
            self.us = max(self.us, at_us)
            for each in self.stations:
                each.us = max(each.us, self.us)
            if station is None:
                return False
            station.step()
        return True

    def linked(self):
        return self.first.connection.channel and self.second.connection.channel


def plain_pair(seed=0):
    return Pair(Station(f"a{seed}", b"a"), Station(f"b{seed}", b"b"), seed)


def linked_pair(seed=0):
    pair = plain_pair(seed)
    pair.cable.plug()
    pair.run(200)
    assert pair.linked()
    return pair
