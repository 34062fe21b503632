"""Takes out of the firmware what only its readers need, since loaded code is heap on the chip.

`make test` plays every script on the slimmed code, and compares it with the code as written.
"""

import ast
import re
from collections.abc import Callable

from snubbe.ui.packs import name_hash, plural_name
from snubbe_tools.image.constants import inline_constants
from snubbe_tools.image.program import Program, module_name

_FOR_TYPES = "TYPE_CHECKING"
_TEXT_MARK = "N_"


def slim(program: Program) -> None:
    """Types go; a text becomes the number of its entry in the packs; constants are inlined."""
    modules = set(map(module_name, program))
    # What is imported and never named is there to be loaded, or to be passed on.
    unnamed = {path: _imported(module) - _words(module) for path, module in program.items()}
    for module in program.values():
        _NumberedText().visit(_WithoutTypes().visit(module))
    inline_constants(program)
    for path, module in program.items():
        _WithoutIdleImports(modules, _names_used(module) | unnamed[path]).visit(module)


def _names_used(module: ast.Module) -> set[str]:
    return {node.id for node in ast.walk(module) if isinstance(node, ast.Name)}


def _words(module: ast.Module) -> set[str]:
    """The names in the code, and in annotations that are written as strings."""
    nodes = list(ast.walk(module))
    types = [getattr(node, field, None) for node in nodes for field in ("annotation", "returns")]
    spelled = " ".join(ast.unparse(one) for one in types if one)
    return _names_used(module) | set(re.findall(r"\w+", spelled))


def _imported(module: ast.Module) -> set[str]:
    return {
        alias.asname or alias.name
        for node in ast.walk(module)
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }


class _WithoutTypes(ast.NodeTransformer):
    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        return node.orelse if getattr(node.test, "id", "") == _FOR_TYPES else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if getattr(node.targets[0], "id", "") == _FOR_TYPES else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return node.value and ast.copy_location(ast.Assign([node.target], node.value), node)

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


class _NumberedText(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST | None:
        return None if node.name == _TEXT_MARK else self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
        if name in ("tr", _TEXT_MARK):
            node.args[0] = _numbered(node.args[0], name_hash)
        elif name == "trn":
            node.args[0] = _numbered(node.args[0], lambda one: name_hash(plural_name(one)))
            node.args[1] = _numbered(node.args[1], lambda _many: 0)
        return node.args[0] if name == _TEXT_MARK else node


def _numbered(node: ast.expr, number_of: Callable[[str], int]) -> ast.expr:
    """Finds the same texts as `assets.text` does."""
    match node:
        case ast.Constant(value=str(text)) if text:
            return ast.Constant(number_of(text))
        case ast.IfExp(test=test, body=body, orelse=orelse):
            return ast.IfExp(test, _numbered(body, number_of), _numbered(orelse, number_of))
    return node


class _WithoutIdleImports(ast.NodeTransformer):
    def __init__(self, modules: set[str], wanted: set[str]) -> None:
        self._modules, self._wanted = modules, wanted

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        if node.module in self._modules:
            node.names = [one for one in node.names if (one.asname or one.name) in self._wanted]
        return node if node.names else None
