"""`wingspan serve` with its imports and compiling done. Each test's server is a fork of this."""

import gc
import os
import sys
from pathlib import Path

import scorer.server.running
import scorer.web.compression  # noqa: F401
from scorer.app import build_app
from scorer.cli import main
from tests.compiled_once import share_between_apps
from tests.same_deals import deal_the_same_each_time, draw_the_same_setup_each_time

share_between_apps()
deal_the_same_each_time()
draw_the_same_setup_each_time()
_templates = build_app(Path()).jinja_env
for _name in _templates.list_templates():
    _templates.get_template(_name)
gc.freeze()


def serve(arguments, output):
    sys.stdout = os.fdopen(output.fileno(), "w", encoding="utf-8")
    main(arguments, prog_name="wingspan")
