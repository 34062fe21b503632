"""Keeps imports from nesting deeply: each level takes a tenth of the chip's stack."""

import ast
from collections.abc import Iterable
from functools import cache

from snubbe_tools.image.program import Program, module_name

_LOADED_BEFORE_ANY_GAME = ("snubbe.app.hardware", "snubbe.app.launcher")


def load_leaves_first(program: Program) -> None:
    """Has each module that a function imports begin with what its own imports would load."""
    modules = {module_name(path): module for path, module in program.items()}

    def imports(statements: Iterable[ast.AST]) -> list[str]:
        members = [
            (str(node.module), f"{node.module}.{alias.name}")
            for node in statements
            if isinstance(node, ast.ImportFrom)
            for alias in node.names
        ]
        return [
            inner if inner in modules else outer for outer, inner in members if outer in modules
        ]

    @cache
    def needs(name: str) -> tuple[str, ...]:
        """Each comes after all that it needs itself."""
        direct = imports(modules[name].body)
        return tuple(dict.fromkeys(one for other in direct for one in (*needs(other), other)))

    resident = {one for name in _LOADED_BEFORE_ANY_GAME for one in (*needs(name), name)}
    late = {
        name
        for module in modules.values()
        for name in imports(node for node in ast.walk(module) if node not in module.body)
    }
    for name in sorted(late - resident):
        indirect = {one for other in needs(name) for one in needs(other)} - resident
        calls = [f"__import__({one!r})" for one in needs(name) if one in indirect]
        modules[name].body[:0] = ast.parse(", ".join(calls)).body
