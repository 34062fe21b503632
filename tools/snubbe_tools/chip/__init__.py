"""An emulated RP2040 to run the firmware on, and the MicroPython to boot on it. Needs a checkout."""
