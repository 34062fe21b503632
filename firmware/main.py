# Starts snubbe. This file is compiled at every boot, so the work is done elsewhere.
try:
    from snubbe.start import start

    start()
except ValueError as error:
    if ".mpy" in str(error):
        print("Snubbe was compiled for another MicroPython. Run `snubbe install`; saves are kept.")
    raise
