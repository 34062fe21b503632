"""Runs on desktop MicroPython: a littlefs root, and a loop that executes lines of hex as code."""

import builtins
import os
import sys

import vfs


class RamFlash:
    def __init__(self, count):
        self.count = count
        self.data = bytearray(4096 * count)

    def readblocks(self, block, buffer, offset=0):
        start = block * 4096 + offset
        buffer[:] = memoryview(self.data)[start : start + len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        start = block * 4096 + offset
        self.data[start : start + len(buffer)] = buffer

    def ioctl(self, request, _):
        return {4: self.count, 5: 4096}.get(request, 0)


class Facts:
    def __init__(self, **facts):
        for name, value in facts.items():
            setattr(self, name, value)


def pose_as(platform, **implementation):
    posing = Facts(platform=platform, implementation=Facts(**implementation))
    real_import = builtins.__import__
    builtins.__import__ = lambda name, *rest: posing if name == "sys" else real_import(name, *rest)


def serve():
    flash = RamFlash(int(sys.argv[1]))
    vfs.VfsLfs2.mkfs(flash, progsize=256)
    os.umount("/")
    os.mount(vfs.VfsLfs2(flash, progsize=256), "/")
    sys.path[:] = [""]
    pose_as(**eval(sys.argv[2]))
    names = {}
    while line := sys.stdin.readline().strip():
        if line == "reboot":
            # A reboot finalises open files, which commits what they have been sent.
            for value in names.values():
                if type(value).__name__ == "FileIO":
                    value.close()
            names = {}
            sys.modules.clear()
            continue
        try:
            exec(bytes.fromhex(line), names)
            print("\x04", end="")
        except Exception as error:  # noqa: BLE001 - a REPL reports whatever was raised
            print("\x04", end="")
            sys.print_exception(error)
        print("\x04", end="")


serve()
