"""Moves each import of our own modules to the places where its names are used.

`from snubbe.ui.menu import pick` goes, and `pick(...)` becomes `__pages__.ui__menu.pick(...)`. So a
module is loaded only when one of its names is needed, and no other module keeps it alive.
`snubbe/bundle.py` has `__pages__`.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from snubbe.bundle import flat_name
from snubbe_tools.image.packing.lives import PAGES
from snubbe_tools.image.packing.program import FUNCTIONS, Program, at_load, module_name, walk
from snubbe_tools.image.packing.spelling import Spelled, pattern_of, refusal

Scope = ast.Module | ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


def page(program: Program, resident: Collection[str]) -> None:
    """A module at a `resident` path keeps its top-level imports."""
    modules = {module_name(path) for path in program if path.startswith("snubbe/")}
    wanted = passed_on(program, modules)
    for path, module in program.items():
        _Pager(path, modules, wanted[module_name(path)], path in resident).visit(module)


def own_imports(node: ast.AST, modules: set[str]) -> Iterator[tuple[str, str, str]]:
    """The local name, the module, and the name in it unless the module itself is meant."""
    if isinstance(node, ast.ImportFrom) and node.module in modules:
        for alias in node.names:
            local, inner = alias.asname or alias.name, f"{node.module}.{alias.name}"
            yield (local, inner, "") if inner in modules else (local, str(node.module), alias.name)


def passed_on(program: Program, modules: set[str]) -> dict[str, set[str]]:
    """For each module, the names that others may look for in it."""
    wanted: dict[str, set[str]] = defaultdict(set)
    loose: set[str] = set()  # modules that are handed around, where any attribute may be theirs
    attributes = set()
    for module in program.values():
        nodes = list(walk(module))
        imports = [one for node in nodes for one in own_imports(node, modules)]
        aliases = {local: source for local, source, member in imports if not member}
        for _, source, member in imports:
            wanted[source].add(member)
        owners = {id(node.value): node.attr for node in nodes if isinstance(node, ast.Attribute)}
        for node in nodes:
            match node:
                case ast.Name(id=name) if name in aliases and id(node) in owners:
                    wanted[aliases[name]].add(owners[id(node)])
                case ast.Name(id=name) if name in aliases:
                    loose.add(aliases[name])
                case ast.Call(func=ast.Name(id="__import__"), args=[target, *_]):
                    loose.update(filter(re.compile(pattern_of(target)).fullmatch, modules))
                case ast.Attribute(value=owner) if getattr(owner, "id", "") not in aliases:
                    attributes.add(node.attr)
    asked = Spelled(program.values()).asked
    for path, module in program.items():
        if module_name(path) in loose:
            bound = {one for node in at_load(module) for one in bound_by(node)}
            wanted[module_name(path)] |= {*bound & attributes, *filter(asked.fullmatch, bound)}
    return wanted


def _inside(node: ast.AST) -> Iterator[ast.AST]:
    """Its statements and expressions, less the bodies of the functions in it."""
    body = vars(node)["body"]
    waiting = list(body) if isinstance(body, list) else [body]
    while waiting:
        child = waiting.pop()
        yield child
        if not isinstance(child, FUNCTIONS):
            waiting += ast.iter_child_nodes(child)


def bound_by(node: ast.AST) -> list[str]:
    match node:
        case ast.Name(id=name, ctx=ast.Store() | ast.Del()) | ast.ExceptHandler(name=str(name)):
            return [name]
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            return [name]
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            return [alias.asname or alias.name.partition(".")[0] for alias in aliases]
    return []


def _unclear(module: ast.Module) -> set[str]:
    """Names whose scope is not simply their function's. Their imports become assignments."""
    names: set[str] = set()
    for node in walk(module):
        if isinstance(node, ast.Global | ast.Nonlocal):
            names.update(node.names)
        elif isinstance(node, ast.comprehension):
            names.update(name for one in walk(node.target) for name in bound_by(one))
        elif isinstance(node, ast.ClassDef):
            names.update(name for one in _inside(node) for name in bound_by(one))
    return names


def _reference(source: str, member: str = "") -> ast.expr:
    return ast.parse(".".join(filter(None, (PAGES, flat_name(source), member))), mode="eval").body


class _Pager(ast.NodeTransformer):
    def __init__(self, path: str, modules: set[str], wanted: set[str], is_resident: bool) -> None:
        self._path, self._modules = path, modules
        self._passed_on, self._is_resident = wanted, is_resident
        self._moved: dict[str, tuple[str, str]] = {}  # the imported names in sight
        self._unclear: set[str] = set()
        self._in_function = False

    def _stays_imported(self) -> bool:
        return self._is_resident and not self._in_function

    def _enter(self, scope: Scope) -> None:
        sources: dict[str, set[tuple[str, str] | None]] = defaultdict(set)
        for node in _inside(scope):
            imports = {local: (one, two) for local, one, two in own_imports(node, self._modules)}
            for name in bound_by(node):
                sources[name].add(imports.get(name))
        for argument in walk(scope.args) if isinstance(scope, FUNCTIONS) else ():
            if isinstance(argument, ast.arg):
                sources[argument.arg].add(None)
        used = {node.id for node in walk(scope) if isinstance(node, ast.Name)}
        self._moved = {name: one for name, one in self._moved.items() if name not in sources}
        for name, (source, *others) in sources.items():
            stays = self._stays_imported() or (name in self._passed_on and not self._in_function)
            if source and not others and name in used - self._unclear and not stays:
                self._moved[name] = source

    def visit_Module(self, node: ast.Module) -> ast.AST:
        self._unclear = _unclear(node)
        self._enter(node)
        return self.generic_visit(node)

    def _visit_function(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda) -> ast.AST:
        node.args = self.visit(node.args)
        if not isinstance(node, ast.Lambda):
            node.decorator_list = list(map(self.visit, node.decorator_list))
        outer = self._moved, self._in_function
        self._in_function = True
        self._enter(node)
        body = ast.Module(node.body, []) if isinstance(node.body, list) else ast.Expr(node.body)
        self.generic_visit(body)
        vars(node)["body"] = body.body if isinstance(body, ast.Module) else body.value
        self._moved, self._in_function = outer
        return node

    visit_FunctionDef = visit_AsyncFunctionDef = visit_Lambda = _visit_function  # noqa: N815

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return _reference(*self._moved[node.id]) if node.id in self._moved else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        is_module = self._moved.get(getattr(node.value, "id", ""), ("", "?"))[1] == ""
        if is_module and not isinstance(node.ctx, ast.Load):
            raise refusal(self._path, node, "only a module itself may set its names")
        return self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | list[ast.stmt]:
        if node.level or node.names[0].name == "*":
            raise refusal(self._path, node, "name the module in full, and each name in it")
        if node.module not in self._modules:
            return node
        statements: list[ast.stmt] = []
        imported = []
        for alias, (local, source, member) in zip(
            node.names, own_imports(node, self._modules), strict=True
        ):
            if self._stays_imported():
                imported.append(alias)
            elif local not in self._moved:
                target = ast.Name(local, ast.Store())
                statements.append(ast.Assign([target], _reference(source, member)))
        statements += [ast.ImportFrom(node.module, imported, 0)] if imported else []
        return [ast.copy_location(one, node) for one in statements]
