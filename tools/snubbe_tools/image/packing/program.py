"""Sources as syntax trees, and back again with each statement on the line that it came from."""

import ast
import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

Program = dict[str, ast.Module]  # by path
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_FIELDS = {
    kind: [field for field in kind._fields if field not in ("ctx", "attr", "op", "type_comment")]
    for kind in vars(ast).values()
    if isinstance(kind, type) and issubclass(kind, ast.AST) and kind not in (ast.Name, ast.Constant)
}
_HOST_ONLY = ("library.py", "rules/duel_solver.py")


@contextmanager
def without_collecting() -> Iterator[None]:
    """Python would spend half the time on searching syntax trees that are all in use."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def module_name(path: str) -> str:
    return path.rsplit(".", 1)[0].removesuffix("/__init__").replace("/", ".")


def package_sources(package: ModuleType) -> dict[str, bytes]:
    folder = Path(package.__path__[0])
    return {
        path.relative_to(folder.parent).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*.py"))
        if not path.name.startswith(".")  # an editor's lock file
        and path.relative_to(folder).as_posix() not in _HOST_ONLY
    }


def parse_program(sources: Mapping[str, bytes]) -> Program:
    return {path: _Plain().visit(ast.parse(source, path)) for path, source in sources.items()}


def unparse_program(program: Program) -> dict[str, bytes]:
    return {path: _source_of(module).encode() for path, module in program.items()}


def walk(node: ast.AST, into_functions: bool = True) -> list[ast.AST]:
    """Like `ast.walk`, less Load and Store, in a third of the time: packing walks a great deal."""
    nodes = [node]
    for parent in nodes:
        for field in _FIELDS.get(type(parent), ()):
            value = getattr(parent, field, None)
            if not value or (not into_functions and field == "body" and type(parent) in FUNCTIONS):
                continue
            if type(value) is not list:
                nodes += [value] * isinstance(value, ast.AST)
            else:
                nodes += [one for one in value if isinstance(one, ast.AST)]
    return nodes


def at_load(node: ast.AST) -> list[ast.AST]:
    """All that runs as a module is loaded: the bodies of its functions do not."""
    return walk(node, into_functions=False)


def top_level_names(module: ast.Module) -> set[str]:
    """What a module and its classes define, less what they import."""
    names = set()
    for node in at_load(module):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
    return names


class _Plain(ast.NodeTransformer):
    """Leaves nothing that is written back on several lines, or in a later Python's syntax."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """As MicroPython itself compiles an f-string."""
        values: list[ast.expr] = []
        method = ast.Attribute(ast.Constant(self._template(node, values)), "format", ast.Load())
        return ast.Call(method, values, [])

    def _template(self, node: ast.expr, values: list[ast.expr]) -> str:
        if isinstance(node, ast.JoinedStr):
            return "".join(self._template(part, values) for part in node.values)
        if isinstance(node, ast.FormattedValue):
            values.append(self.visit(node.value))
            conversion = f"!{chr(node.conversion)}" if node.conversion > 0 else ""
            form = f":{self._template(node.format_spec, values)}" if node.format_spec else ""
            return "{" + conversion + form + "}"
        return str(ast.literal_eval(node)).replace("{", "{{").replace("}", "}}")


def _source_of(module: ast.Module) -> str:
    for node in walk(module):
        if getattr(node, "body", None) == [] and node is not module:
            node.body.append(ast.Pass(lineno=node.lineno))  # type: ignore[attr-defined]
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Tuple):
            node.value = _without_brackets(node.value)
        if isinstance(node, ast.Try) and not (node.handlers or node.finalbody):
            node.finalbody.append(ast.Pass(lineno=node.lineno))
    packed = [line for line in ast.unparse(ast.fix_missing_locations(module)).split("\n") if line]
    pairs = zip(_statements(ast.parse("\n".join(packed))), _statements(module), strict=True)
    wanted = {written.lineno: original.lineno for written, original in pairs}
    lines: list[str] = []
    for number, line in enumerate(packed, 1):
        lines += [""] * (wanted.get(number, 0) - len(lines) - 1)
        lines.append(line)
    return "\n".join(lines) + "\n"


def _without_brackets(node: ast.expr) -> ast.expr:
    """`a, b = (c, d)` makes a tuple where `a, b = c, d` does not, and an interrupt may not."""
    if isinstance(node, ast.Tuple) and len(node.elts) > 1:
        return ast.Name(ast.unparse(node)[1:-1])
    return node


def _statements(module: ast.Module) -> Iterator[ast.stmt]:
    return (node for node in walk(module) if isinstance(node, ast.stmt))
