"""Takes out of the firmware what only its readers need, since loaded code is heap on the chip."""

import ast
import re

from snubbe_tools.assets.text import TEXT_MARK
from snubbe_tools.image.packing.constants import inline_constants
from snubbe_tools.image.packing.program import Program, module_name, walk

_FOR_TYPES = "TYPE_CHECKING"


def slim(program: Program) -> None:
    """Types and the marks around texts go, and constants are inlined."""
    modules = set(map(module_name, program))
    # What is imported and never named is there to be loaded, or to be passed on.
    unnamed = {path: _imported(module) - _words(module) for path, module in program.items()}
    for module in program.values():
        WithoutTypes().visit(module)
        if f"snubbe.ui.packs.{TEXT_MARK}" in _imported_in_full(module):
            _WithoutMarks().visit(module)
    inline_constants(program)
    for path, module in program.items():
        _WithoutIdleImports(modules, _names_used(module) | unnamed[path]).visit(module)


def _names_used(module: ast.Module) -> set[str]:
    return {node.id for node in walk(module) if isinstance(node, ast.Name)}


def _words(module: ast.Module) -> set[str]:
    """The names in the code, and in annotations that are written as strings."""
    nodes = list(walk(module))
    types = [getattr(node, field, None) for node in nodes for field in ("annotation", "returns")]
    spelled = " ".join(ast.unparse(one) for one in types if one)
    return _names_used(module) | set(re.findall(r"\w+", spelled))


def _imported(module: ast.Module) -> set[str]:
    return {
        alias.asname or alias.name
        for node in walk(module)
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }


def _imported_in_full(module: ast.Module) -> set[str]:
    imports = [node for node in module.body if isinstance(node, ast.ImportFrom)]
    return {f"{node.module}.{ast.unparse(alias)}" for node in imports for alias in node.names}


class WithoutTypes(ast.NodeTransformer):
    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        is_for_types = getattr(node.test, "id", "") == _FOR_TYPES
        self.generic_visit(node)
        return node.orelse if is_for_types else node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Constant(False) if node.id == _FOR_TYPES else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return (
            None if getattr(node.targets[0], "id", "") == _FOR_TYPES else self.generic_visit(node)
        )

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        value = node.value and self.visit(node.value)
        return value and ast.copy_location(ast.Assign([node.target], value), node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        if "micropython.viper" in map(ast.unparse, node.decorator_list):
            return node  # there the types decide the machine code
        node.returns = None
        return self.generic_visit(node)

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return self.visit_FunctionDef(node)


class _WithoutMarks(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        return node.args[0] if getattr(node.func, "id", "") == TEXT_MARK and node.args else node


class _WithoutIdleImports(ast.NodeTransformer):
    def __init__(self, modules: set[str], wanted: set[str]) -> None:
        self._modules, self._wanted = modules, wanted

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        if node.module in self._modules:
            node.names = [one for one in node.names if (one.asname or one.name) in self._wanted]
        return node if node.names else None
