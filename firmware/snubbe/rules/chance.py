"""Rounding an exact chance for a small screen."""


def share(weight: int, out_of: int, scale: int = 100) -> int:
    """`weight / out_of` in parts of `scale`: 0 only if impossible, `scale` only if certain."""
    if 0 < weight < out_of:
        return max(1, min((2 * scale * weight + out_of) // (2 * out_of), scale - 1))
    return scale if weight else 0
