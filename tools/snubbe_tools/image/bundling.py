"""Joins each package's modules into one file, for a board with few blocks of flash.

`snubbe/bundles.py` reads them on the device, and gives the format.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping


def mounting_code(modules: Iterable[str]) -> bytes:
    """To go at the end of `snubbe/__init__.py`."""
    folders = sorted({f"/{package}" for package in map(_package, modules) if package})
    # Only an absolute path leads into a mount.
    code = f"\n__path__ = '/snubbe'\nfrom .bundles import mount_bundles\nmount_bundles({folders})\n"
    return code.encode()


def bundled(modules: Mapping[str, bytes]) -> dict[str, bytes]:
    """The same modules, with those of each package in a file named after its folder."""
    files = {}
    packages: dict[str, dict[str, bytes]] = defaultdict(dict)
    for name, data in sorted(modules.items()):
        if package := _package(name):
            packages[package][name.removeprefix(package)] = data
        else:
            files[name] = data
    return files | {f"{package}.bundle": _bundle(members) for package, members in packages.items()}


def _package(module: str) -> str | None:
    """Each game is a package of its own, so that an upgrade copies only those that changed."""
    folders = module.split("/")[:-1]
    depth = 3 if folders[:2] == ["snubbe", "games"] else 2
    return "/".join(folders[:depth]) if len(folders) >= depth else None


def _bundle(members: Mapping[str, bytes]) -> bytes:
    index = body = b""
    for path, data in members.items():
        index += f" {path}={len(body):06}".encode()
        body += data
    return len(index).to_bytes(2, "big") + index + body
