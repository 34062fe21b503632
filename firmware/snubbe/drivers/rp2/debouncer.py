"""The debouncer in hardware: a PIO state machine for each button.

It keeps watching while a flash write has interrupts off, so it can tell a tap from a spike even
then. No Python code runs in an interrupt, so no depth of stack can lose a press.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import Pin
    from rp2 import StateMachine

_HZ = 40_000
# Encoded here, since `rp2.asm_pio` would add milliseconds to every power-on.
_PROGRAM = (
    0x20A0,  # 0 held:    wait 1 pin 0
    0xE03F,  # 1          set x, 31
    0x00C4,  # 2 opening: jmp pin, 4
    0x0000,  # 3          jmp held
    0x1E42,  # 4          jmp x--, opening [30]    32 laps of 32 cycles: open for 25.6 ms
    0x4061,  # 5          in null, 1               reports 0
    0xC010,  # 6          irq 0 rel
    0x2020,  # 7 idle:    wait 0 pin 0
    0xE034,  # 8          set x, 20
    0x00C7,  # 9 closing: jmp pin, idle
    0x0049,  # 10         jmp x--, closing         21 laps of 2 cycles: closed for 1.05 ms
    0x4021,  # 11         in x, 1                  reports 1
    0xC010,  # 12         irq 0 rel
)


class PioDebouncer:
    def __init__(self, pins: "list[Pin]") -> None:
        self.pending: list[StateMachine] = []  # the machines that have reported, in order
        self._pins = pins
        self._machines: list[StateMachine] = []
        self._held = [False] * len(pins)

    def start(self) -> None:
        import rp2  # here, so that its assembler need not stay in the heap

        assembler = rp2.PIOASMEmit(autopush=True, push_thresh=1, fifo_join=rp2.PIO.JOIN_RX)
        for assembly_pass in (0, 1):
            assembler.start_pass(assembly_pass)
            for instruction in _PROGRAM:
                assembler.word(instruction)
        for key, pin in enumerate(self._pins):
            machine = rp2.StateMachine(key, assembler.prog, freq=_HZ, in_base=pin, jmp_pin=pin)
            self._machines.append(machine)
            machine.irq(self.pending.append)
            machine.active(1)

    def take(self) -> int | None:
        """The oldest press."""
        pending = self.pending
        while pending:
            machine = pending.pop(0)
            if machine.rx_fifo():
                key = self._machines.index(machine)
                self._held[key] = closed = bool(machine.get())
                # All that one machine reports during a flash write makes a single interrupt.
                if machine.rx_fifo() and machine not in pending:
                    pending.append(machine)
                if closed:
                    return key
        return None

    def is_held(self, key: int) -> bool:
        return self._held[key]
