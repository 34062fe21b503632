"""Decides when each module may be unloaded, so that loading it again changes nothing.

A second copy of plain functions and values does what the first did. A second copy of a class that
is tested for, or of a table of objects, is another thing; such a module waits for the action's end,
when only the record is left. A module that remembers something is never unloaded.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from snubbe.bundle import AFTER_ACTION, ANY_TIME, NEVER, WHEN_SHORT, flat_name
from snubbe_tools.image.packing.program import Program, at_load, module_name, top_level_names, walk
from snubbe_tools.image.packing.spelling import pattern_of, refusal

PAGES = "__pages__"
# The objects of this code end with an action.
_ACTION_CODE = ("snubbe/games/", "snubbe/rules/", "snubbe/runner/", "snubbe/ui/")
# In any way but by a call; compared, or kept in a table; compared with `is`.
_HANDLED, _TOLD_APART, _IDENTIFIED = "handled", "told apart", "identified"
_CHANGERS = {"append", "appendleft", "extend", "insert", "remove", "pop", "popleft", "popitem"}
_CHANGERS |= {"add", "discard", "clear", "update", "setdefault", "sort", "reverse"}
_MAKE_VALUES = {"range", "len", "tuple", "bytes", "str", "int", "min", "max", "sum", "chr", "ord"}
_MAKE_VALUES |= {"format", "join", "split", "encode", "frozenset", "property", "staticmethod"}
_RUN_OUT = {"iter", "map", "filter", "zip", "enumerate", "reversed", "bytearray", "deque"}
_CONTAINERS = (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.SetComp)
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def page_of(node: ast.AST) -> str | None:
    """NAME, of `__pages__.NAME`."""
    is_page = isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == PAGES
    return vars(node)["attr"] if is_page else None


def _word(node: ast.AST) -> str:
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


def _changed(node: ast.AST) -> ast.expr | None:
    """The object that `node` changes, as far as the code shows."""
    match node:
        case ast.Subscript(value=value, ctx=context) | ast.Attribute(value=value, ctx=context):
            return None if isinstance(context, ast.Load) else value
        case ast.Call(func=ast.Attribute(value=value, attr=method)) if method in _CHANGERS:
            return None if page_of(value) else value
        case ast.Call(func=ast.Name(id="setattr" | "delattr" | "next"), args=[value, *_]):
            return value
    return None


def _root(node: ast.expr) -> ast.expr:
    while isinstance(node, ast.Subscript | ast.Attribute) and not page_of(node):
        node = node.value
    return node


def _changes_in(function: ast.AST) -> Iterator[ast.expr]:
    """The roots of what a function changes, less its own variables, unless they are aliases."""
    nodes = list(walk(function))
    own = {node.arg for node in nodes if isinstance(node, ast.arg)}
    own |= {_word(node) for node in nodes if isinstance(getattr(node, "ctx", 0), ast.Store)}
    aliases = {
        _word(node.targets[0]): _root(node.value)
        for node in nodes
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name)
    }
    for root in map(_root, filter(None, map(_changed, nodes))):
        root = aliases.get(_word(root), root)
        if page_of(root) or _word(root) not in own:
            yield root


def _is_changeable(kind: ast.ClassDef) -> bool:
    methods = [one for one in kind.body if isinstance(one, _FUNCTIONS) and one.name != "__init__"]
    changes = (_changed(node) for method in methods for node in walk(method))
    return any(_word(_root(one)) == "self" for one in changes if one)


class Uses:
    """What the program does with the top-level names of each module, by its flat name."""

    def __init__(self, program: Program) -> None:
        self._uses: dict[tuple[str, str], set[str]] = defaultdict(set)
        self._aliases: dict[tuple[str, str], set[tuple[str, str]]] = defaultdict(set)
        self._loose: set[str] = set()  # modules that are handed around: any attribute may be theirs
        self.changeable = set(_RUN_OUT)
        self.changed_pages: set[str] = set()
        names = list(map(module_name, program))
        for name, module in zip(names, program.values(), strict=True):
            self._module = flat_name(name)
            nodes = walk(module)
            called = {node.func for node in nodes if isinstance(node, ast.Call)}
            discarded = {node.value for node in nodes if isinstance(node, ast.Expr)}
            owners = {node.value for node in nodes if isinstance(node, ast.Attribute)}
            for node in nodes:
                match node:  # an import that had to stay, and is used under that name
                    case ast.Assign(targets=[ast.Name(id=local)], value=ast.Attribute() as value):
                        if source := page_of(value.value):
                            self._aliases[source, value.attr].add((self._module, local))
                            called.add(value)
            self._add(_HANDLED, (node for node in nodes if node not in called))
            self._add(_TOLD_APART, (node for node in at_load(module) if node not in called))
            for node in nodes:
                self._note(node)
                if isinstance(node, ast.Call) and page_of(node.func):
                    chosen = filter(re.compile(pattern_of(node.args[0])).fullmatch, names)
                    self._loose.update(map(flat_name, chosen))
                elif node not in owners and node not in discarded:
                    self._loose.add(page_of(node) or "")

    def of(self, module: str, name: str) -> set[str]:
        uses = self._uses[module, name] | self._uses["" if module in self._loose else module, name]
        return uses.union(*(self.of(*alias) for alias in self._aliases[module, name]))

    def is_handled(self, module: str, kind: str) -> bool:
        return _HANDLED in self.of(module, kind)

    def tells_apart(self, module: str, function: str) -> bool:
        return _TOLD_APART in self.of(module, function)

    def _add(self, use: str, nodes: Iterable[ast.AST | None]) -> None:
        for node in nodes:
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                self._uses[self._module, node.id].add(use)
            elif isinstance(node, ast.Attribute):
                self._uses[page_of(node.value) or "", node.attr].add(use)

    def _note(self, node: ast.AST) -> None:
        match node:
            case ast.Compare(left=left, ops=operators, comparators=others):
                sides = [one for side in (left, *others) for one in getattr(side, "elts", [side])]
                self._add(_TOLD_APART, sides)
                is_identity = any(isinstance(one, ast.Is | ast.IsNot) for one in operators)
                if is_identity and not isinstance(others[0], ast.Constant):
                    self._add(_IDENTIFIED, sides)
            case ast.Dict(keys=keys) | ast.Set(elts=keys):
                self._add(_TOLD_APART, keys)
            case ast.Subscript(slice=key):
                self._add(_TOLD_APART, [key])
            case ast.Call(func=ast.Attribute(attr="index" | "count" | "remove" | "get"), args=keys):
                self._add(_TOLD_APART, keys[:1])
            case ast.ClassDef(name=name) if _is_changeable(node):
                self.changeable.add(name)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self.changed_pages.update(filter(None, map(page_of, _changes_in(node))))


def _remembers(module: ast.Module, uses: Uses) -> bool:
    names = top_level_names(module)
    for node in walk(module):
        if isinstance(node, ast.Global):
            return True
        if isinstance(node, _FUNCTIONS) and names & set(map(_word, _changes_in(node))):
            return True
    for node in at_load(module):
        match node:
            case ast.Assign(value=ast.GeneratorExp()):
                return True
            case ast.Assign(value=ast.Call(func=kind)) if _word(kind) in uses.changeable:
                return True
            case ast.Assign(value=value) if ast.unparse(value) in ("[]", "{}", "set()"):
                return True
    return False


def _has_identity(flat: str, module: ast.Module, uses: Uses) -> bool:
    for node in at_load(module):
        match node:
            case ast.Lambda():
                return True
            case ast.Call(func=function) if _word(function) not in _MAKE_VALUES:
                return True
            case ast.ClassDef(name=name) if uses.is_handled(flat, name):
                return True
            case ast.Name(id=name, ctx=ast.Store()) if _IDENTIFIED in uses.of(flat, name):
                return True
            case ast.Assign(value=value):  # rows that can be told apart with `is`
                if any(isinstance(one, _CONTAINERS) for one in list(walk(value))[1:]):
                    return True
    functions = [node for node in module.body if isinstance(node, _FUNCTIONS)]
    return any(one.decorator_list or uses.tells_apart(flat, one.name) for one in functions)


def _refuse_side_effects(path: str, module: ast.Module) -> None:
    names = top_level_names(module)
    for node in at_load(module):
        if isinstance(node, ast.Call) and page_of(node.func):
            raise refusal(path, node, "a module is chosen by name only inside a function")
        target = _changed(node)
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            target = _changed(node.value) or ast.Name("")
        if target and (page_of(_root(target)) or _word(_root(target)) not in names):
            reason = "a module is loaded at its first use, so its top level may only define things"
            raise refusal(path, node, reason)


def lives_of(program: Program, paged: Mapping[str, str], uses: Uses) -> dict[str, str]:
    """`paged` has the paths of the modules in question, by the flat names that the result has."""
    lives = {}
    for name, path in paged.items():
        module = program[path]
        _refuse_side_effects(path, module)
        if name in uses.changed_pages or _remembers(module, uses):
            lives[name] = NEVER
        elif _has_identity(name, module, uses):
            lives[name] = AFTER_ACTION if path.startswith(_ACTION_CODE) else NEVER
        elif any(isinstance(node, ast.AsyncFunctionDef) for node in walk(module)):
            lives[name] = WHEN_SHORT
        else:
            lives[name] = ANY_TIME
    return lives
