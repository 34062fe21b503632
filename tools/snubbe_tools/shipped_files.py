"""Finds the files that a checkout keeps outside the packages and a wheel keeps inside this one."""

from pathlib import Path


def shipped(relative: str) -> Path:
    """`relative` is a path from the checkout's root: "boards" or "firmware/main.py"."""
    package = Path(__file__).resolve().parent
    in_checkout = package.parent.name == "tools" and (package.parents[1] / "boards").is_dir()
    return (package.parents[1] if in_checkout else package / "shipped") / relative
