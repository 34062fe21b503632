"""Makes functions constants of the image, and imports needless, so that code takes little heap.

MicroPython would make an object for each function, and an entry in each module that imports it.
Here a function's name gives way to a mark, and any other name from the top of a module to a mark
for that module and an attribute. `marks.py` puts objects in the marks' places.
"""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from snubbe_tools.errors import UserError
from snubbe_tools.image.frozen.marks import Function, default_in_c, function_mark, module_mark
from snubbe_tools.image.packing.paging import bound_by, own_imports, passed_on
from snubbe_tools.image.packing.program import Program, at_load, module_name, walk

Source = tuple[str, str]  # a module, and a name in it or else ""
Marks = dict[Source, ast.Constant]
Holder = ast.Module | ast.ClassDef

_NEVER = "0 > 1"  # the compiler would drop what stands under `if False`
_NEED_THEIR_PLACE = {"super", "__class__", "globals"}


def link(program: Program) -> None:
    trees = {module_name(path): program[path] for path in program if path.startswith("snubbe/")}
    nodes = {name: walk(tree) for name, tree in trees.items()}
    last_names = {name.rpartition(".")[2] for name in trees}
    set_from_outside = {
        node.attr
        for node in (node for its in nodes.values() for node in its)
        if isinstance(node, ast.Attribute) and isinstance(vars(node).get("ctx"), ast.Store)
        if getattr(node.value, "id", "") in last_names
    }
    modules = [_Module(name, nodes[name], set(trees), set_from_outside) for name in trees]
    marks = {(one.name, name): mark for one in modules for name, mark in one.marks().items()}
    wanted = passed_on(program, set(trees))
    for module in modules:
        module.put_marks(marks)
        module.drop_what_is_marked(wanted[module.name])
    # Nothing imports this one. It is there to put each module's name among the image's own.
    program["linked_names.py"] = ast.parse("\n".join(f"import {name}" for name in trees))


def _names(nodes: Iterable[ast.AST]) -> set[str]:
    return {one.id for one in nodes if isinstance(one, ast.Name)}


def _at_top(holder: Holder) -> Iterator[ast.AST]:
    for node in holder.body:
        nodes = [node] if isinstance(node, ast.ClassDef) else at_load(node)
        yield from (one for one in nodes if not isinstance(one, ast.arg))


class _Module:
    def __init__(
        self, name: str, nodes: list[ast.AST], modules: set[str], set_from_outside: set[str]
    ) -> None:
        tree = nodes[0]
        assert isinstance(tree, ast.Module)
        self.name, self._tree, self._modules = name, tree, modules
        self.read_by_mark: set[str] = set()
        self._was_named = _names(nodes)
        meanings = self._meanings(_at_top(tree))
        self._rebound = meanings.keys() & set_from_outside
        self._rebound |= {one for node in nodes if type(node) is ast.Global for one in node.names}
        self.sources = {word: (name, word) for word in {*meanings, *self._rebound}}
        for word, (source, *others) in meanings.items():
            if source and not others and word not in self._rebound:
                self.sources[word] = source
        if self.sources.get("*", (name, ""))[0] != name:
            raise UserError(f"{name} cannot be built: name each thing in place of `import *`")
        holders: list[Holder] = [tree, *(one for one in tree.body if isinstance(one, ast.ClassDef))]
        self._linked = {holder: list(self._linkable(holder)) for holder in holders}

    def _meanings(self, nodes: Iterable[ast.AST]) -> dict[str, set[Source | None]]:
        """What each name is bound to there. None is anything but an import of ours."""
        found: dict[str, set[Source | None]] = defaultdict(set)
        for node in nodes:
            if isinstance(node, ast.ImportFrom) and node.module in self._modules:
                for word, module, name in own_imports(node, self._modules):
                    found[word].add((module, name))
            elif isinstance(node, ast.arg):
                found[node.arg].add(None)
            elif not isinstance(node, ast.Attribute | ast.Constant | ast.Call):
                for word in bound_by(node):
                    found[word].add(None)
        return found

    def _linkable(self, holder: Holder) -> Iterator[Function]:
        at_top = list(_at_top(holder))
        taken = [word for node in at_top for word in bound_by(node)] + list(self._rebound)
        taken += _names(at_top) if isinstance(holder, ast.ClassDef) else []
        is_opaque = "globals" in self._was_named or {"*", "__getattr__"} & self.sources.keys()
        for node in () if is_opaque else holder.body:
            if (
                isinstance(node, Function)
                and taken.count(node.name) == 1
                and node.lineno - 1 > getattr(holder, "lineno", 0)  # `_NEVER` takes a line
                and not (node.decorator_list or any(node.args.kw_defaults))
                and all(map(default_in_c, node.args.defaults))
                and self._does_without_globals(node)
            ):
                yield node

    def _does_without_globals(self, function: Function) -> bool:
        """Not if a name of the module's is also one of an inner scope, and so gets no mark."""
        nodes = walk(function)[1:]
        inner = [one for one in nodes if isinstance(one, ast.comprehension | ast.Lambda | Function)]
        inner_nodes = {one for node in inner for one in walk(node)[1:]}
        local = self._meanings(one for one in nodes if one not in inner_nodes)
        return not (
            self.sources.keys() & (self._meanings(inner_nodes).keys() - local.keys())
            or _NEED_THEIR_PLACE & _names(nodes)
            or any(isinstance(one, ast.Global | ast.ClassDef) for one in nodes)
        )

    def marks(self, holder: Holder | None = None) -> dict[str, ast.Constant]:
        """Of the functions at the top, or of a class's methods."""
        within = holder.name + "." if isinstance(holder, ast.ClassDef) else ""
        functions = self._linked[holder or self._tree]
        return {one.name: function_mark(self.name, within + one.name, one) for one in functions}

    def put_marks(self, functions: Marks) -> None:
        for holder in self._linked:
            for part in holder.body:
                if isinstance(part, Function):
                    self._mark(part, part.body, functions)
                elif holder is self._tree and not isinstance(part, ast.ClassDef):
                    self._mark(part, [part], functions)

    def _mark(self, part: ast.stmt, body: list[ast.stmt], functions: Marks) -> None:
        """A name that has two meanings anywhere in `part` is left alone in all of it."""
        sources = dict(self.sources)
        for word, (source, *others) in self._meanings(walk(part)[1:]).items():
            if source and not others and sources.get(word, source) == source:
                sources[word] = source
            else:
                sources.pop(word, None)
        for statement in body:
            _Marker(self, sources, functions).visit(statement)

    def drop_what_is_marked(self, wanted: set[str]) -> None:
        """An import that was never named stays, since it is there to be loaded or passed on."""
        named = _names(walk(self._tree))
        gone = self._was_named - named - self.read_by_mark - wanted
        _WithoutImports(self._modules, gone).visit(self._tree)
        for holder, functions in self._linked.items():
            holder.body, marks = _never_defining(holder.body, functions), self.marks(holder)
            if marks and holder is not self._tree:
                holder.body.append(_binding(marks))
            elif marks:
                # Through this the module still gives its functions to whoever asks by name.
                finder = ast.IfExp(_never(), ast.Tuple([*marks.values()]), module_mark(self.name))
                kept = {name: marks[name] for name in marks if name in named}
                holder.body.insert(0, _binding({"__getattr__": finder, **kept}))


class _Marker(ast.NodeTransformer):
    def __init__(self, module: _Module, sources: dict[str, Source], functions: Marks) -> None:
        self._module, self._sources, self._functions = module, sources, functions

    def _reach(self, module: str, name: str) -> ast.expr:
        if module == self._module.name:
            self._module.read_by_mark.add(name)
        return self._functions.get((module, name)) or ast.Attribute(module_mark(module), name)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        module, name = self._sources.get(node.id, ("", ""))
        if module and not name and node.id in self._module.sources:  # a module that is handed on
            module, name = self._module.name, node.id
        return self._reach(module, name) if name else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        module, name = self._sources.get(getattr(node.value, "id", ""), ("", ""))
        if module and not name and not isinstance(vars(node).get("ctx"), ast.Store | ast.Del):
            return self._reach(module, node.attr)
        return self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node  # the inherited one is slow


class _WithoutImports(ast.NodeTransformer):
    def __init__(self, modules: set[str], gone: set[str]) -> None:
        self._modules, self._gone = modules, gone

    def visit(self, node: ast.AST) -> ast.AST | None:
        if not isinstance(node, ast.ImportFrom):
            return node if isinstance(node, ast.expr) else self.generic_visit(node)
        if node.module in self._modules:
            node.names = [one for one in node.names if (one.asname or one.name) not in self._gone]
        return node if node.names else None


def _never() -> ast.expr:
    return ast.parse(_NEVER, mode="eval").body


def _binding(values: Mapping[str, ast.expr]) -> ast.stmt:
    names = ast.List([ast.Name(name) for name in values])
    return ast.Assign([names], ast.Tuple(list(values.values())), lineno=1)


def _never_defining(body: list[ast.stmt], functions: list[Function]) -> list[ast.stmt]:
    """They are compiled, on their own lines, but loading the module passes over them."""
    statements: list[ast.stmt] = []
    skipped: list[ast.stmt] = []
    for node in body:
        if node not in functions:
            statements.append(node)
            skipped = []
            continue
        if not skipped:
            statements.append(ast.If(_never(), skipped, [], lineno=node.lineno - 1))
        skipped.append(node)
    return statements
