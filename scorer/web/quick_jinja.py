"""Short cuts through Jinja, for what a page does hundreds of times. Its output stays the same."""

import re
from types import BuiltinMethodType, FunctionType, MethodType
from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, Macro
from jinja2.utils import missing
from markupsafe import Markup, escape

_PLAIN = {FunctionType, MethodType, BuiltinMethodType}
_SPECIAL = re.compile("[&<>'\"]")


class QuickContext(Context):
    def resolve_or_missing(self, key: str) -> Any:
        if key in self.vars:
            return self.vars[key]
        if key in self.parent:
            return self.parent[key]
        return self.environment.globals.get(key, missing)

    def call(self, callee: Any, /, *args: Any, **kwargs: Any) -> Any:
        """Jinja probes every callee for the context that it wants. The common kinds need none."""
        if type(callee) is Macro:
            args = (self.eval_ctx, *args)
        elif type(callee) not in _PLAIN or hasattr(callee, "jinja_pass_arg"):
            return super().call(callee, *args, **kwargs)
        if kwargs:
            kwargs.pop("_block_vars", None)
            kwargs.pop("_loop_vars", None)
        return callee(*args, **kwargs)


def as_html(value: object) -> str:
    """As `escape`, which would copy what is HTML already, and text that needs no escaping."""
    if type(value) is Markup or (type(value) is str and not _SPECIAL.search(value)):
        return value
    return escape(value)


class QuickCodeGenerator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import as_html as escape")
