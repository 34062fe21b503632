"""The marks of `linking.py`, and the constants in C that take their places in the frozen code."""

import ast
import re
from collections import defaultdict
from typing import NamedTuple

from snubbe_tools.image.compiler import is_interned
from snubbe_tools.image.packing.program import module_name

Function = ast.FunctionDef | ast.AsyncFunctionDef

_MARK = b"linked:"
_BYTES = re.compile(r'static const mp_obj_str_t (\w+) = \{\{&mp_type_bytes\}.*"(.*)"\};')
_SCOPE = re.compile(
    r"// child of (\w+)\n.* file (.*)\.py, scope (\w+)\n.*\n.*\n.* names: ([^,\n]+)"
)
_GENERATOR = re.compile(r"\.is_generator = 1,\n +\.fun_data = fun_data_(\w+),")
_CHILDREN = re.compile(r"\*const children_(\w+)\[")


class _Compiled(NamedTuple):
    """A function's parts, by their names in C."""

    file: str
    scope: str
    kind: str
    children: str


def default_in_c(default: ast.expr) -> str | None:
    match ast.unparse(default), default:
        case "None" | "True" | "False" as word, _:
            return f"MP_ROM_{word.upper()}"
        case "()", _:
            return "mp_const_empty_tuple"
        case number, _ if re.fullmatch(r"-?\d{1,9}", number):
            return f"MP_ROM_INT({number})"
        case _, ast.Constant(value=str(text)) if re.fullmatch("[a-z]*", text) and is_interned(text):
            return f"MP_ROM_QSTR(MP_QSTR_{text})"
    return None


def module_mark(module: str) -> ast.Constant:
    return ast.Constant(_MARK + module.encode())


def function_mark(module: str, name: str, function: Function) -> ast.Constant:
    """A method's `name` has its class's before it."""
    defaults = [str(default_in_c(one)) for one in function.args.defaults]
    return module_mark(" ".join([module, name, *defaults]))


def with_objects(frozen: str) -> str | None:
    """`frozen` is the C that MicroPython's freezer wrote. None if it has no marks left."""
    compiled = _compiled_in(frozen)
    functions: dict[str, tuple[str, ...]] = {}  # by their names in C
    modules: dict[str, str] = {}

    def declared(constant: re.Match[str]) -> str:
        text = bytes.fromhex(constant[2].replace("\\x", ""))
        if not text.startswith(_MARK):
            return constant[0]
        module, *rest = text.removeprefix(_MARK).decode().split()
        if rest:
            kind, symbol = "mp_obj_fun_bc_t", "function_" + compiled[module, rest[0]].scope
            functions[symbol] = (module, *rest)
        else:
            kind, symbol = "linked_module_t", "module_" + module.replace(".", "_dot_")
            modules[symbol] = module
        return f"extern const {kind} {symbol};\n#define {constant[1]} {symbol}"

    parts = ['#include "linked.h"', _BYTES.sub(declared, frozen)]
    files = {compiled[module, name].file for module, name, *_ in functions.values()}
    parts += [f"DEFINE_CONTEXT({file});" for file in sorted(files)]
    at_top: dict[str, list[str]] = defaultdict(list)
    for symbol, (module, name, *defaults) in functions.items():
        file, scope, kind, children = compiled[module, name]
        fields = f"{{&{kind}}}, &context_{file}, {children}, fun_data_{scope}"
        parts.append(f"const mp_obj_fun_bc_t {symbol} = {{{fields}, {{{', '.join(defaults)}}}}};")
        at_top[module] += [f"&{symbol}"] * ("." not in name)
    for symbol, module in modules.items():
        fields = f"{{&snubbe_linked_module}}, MP_QSTR_{symbol.removeprefix('module_')}"
        listed = ", ".join([*at_top[module], "NULL"])
        parts.append(f"const linked_module_t {symbol} = {{{fields}, {{{listed}}}}};")
    return "\n".join([*parts, ""]) if functions else None


def _compiled_in(frozen: str) -> dict[tuple[str, str], _Compiled]:
    """By module and dotted name."""
    generators, with_children = set(_GENERATOR.findall(frozen)), set(_CHILDREN.findall(frozen))
    names: dict[str, str] = {}
    found = {}
    for parent, path, scope, name in _SCOPE.findall(frozen):
        names[scope] = f"{names[parent]}.{name}" if parent in names else name
        found[module_name(path + ".py"), names[scope]] = _Compiled(
            path.replace("/", "_"),
            scope,
            "mp_type_gen_wrap" if scope in generators else "mp_type_fun_bc",
            f"(void *)children_{scope}" if scope in with_children else "NULL",
        )
    return found
