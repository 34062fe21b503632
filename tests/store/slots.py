"""Slot files made from the manual's description, without the store's own code."""

import zlib


def slot(checked):
    return b"%08x " % zlib.crc32(checked) + checked


def read(files, path):
    with files.open(path, "rb") as file:
        return file.read()


def write(files, path, content):
    with files.open(path, "wb") as file:
        file.write(content)


def names(files, folder="/saves"):
    return sorted(entry[0] for entry in files.ilistdir(folder))
