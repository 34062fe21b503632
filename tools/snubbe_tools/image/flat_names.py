"""Gives each module one name with no dots: `snubbe.games.wars.night` becomes `wars__night`.

At every import statement, even of what is loaded, MicroPython scans all the names that it knows,
twice for each part of a dotted name. It also keeps each spelling, and each package, for ever.
"""

import ast

from snubbe_tools.image.program import Program, module_name

_PACKAGE = "snubbe."


def flat_name(name: str) -> str:
    """Of a module, or of the start of a module's name. Those of libraries stay as they are."""
    if not name.startswith(_PACKAGE):
        return name
    return name.removeprefix(_PACKAGE).removeprefix("games.").replace(".", "__")


def flatten(program: Program) -> None:
    """Rewrites the imports, and every string that starts with "snubbe."."""
    flattener = _Flattener(set(map(module_name, program)))
    for module in program.values():
        flattener.visit(module)


class _Flattener(ast.NodeTransformer):
    def __init__(self, modules: set[str]) -> None:
        self._modules = modules

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return ast.Constant(flat_name(node.value)) if isinstance(node.value, str) else node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        modules, members = [], []
        for alias in node.names:
            name = f"{node.module}.{alias.name}"
            if name in self._modules:
                modules.append(ast.alias(flat_name(name), alias.asname or alias.name))
            else:
                members.append(alias)
        statements: list[ast.stmt] = [ast.Import(modules)] if modules else []
        if members:
            statements.append(ast.ImportFrom(flat_name(str(node.module)), members, 0))
        return [ast.copy_location(statement, node) for statement in statements]
