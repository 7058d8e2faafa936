"""Prints the figures of docs/measurements.md, and exits 1 if one misses its target."""

import os
import platform
import subprocess
import sys
from importlib import import_module

LONG = (
    "editions-slowed",
    "kills",
    "soak",
    "photos",
    "phone-photos",
    "duet",
    "sheets",
    "pages-soak",
    "pages-faults",
)
USUAL = ("games", "pages", "turns", "lookup", "history", "imports", "load", "editions")


def benchmark(name):
    return import_module(f"tests.benchmarks.{name.replace('-', '_')}")


def report(name):
    missed = False
    for what, figure, unit, limits in benchmark(name).measure():
        if limits is None:
            print(f"{what:66} {figure:7.1f} {unit}")
            continue
        least, most = limits
        within = least <= figure <= most
        missed |= not within
        target = f"at least {least}" if least else f"at most {most}"
        print(f"{what:66} {figure:7.1f} {unit:8} {target}{'' if within else '  MISSED'}")
    return missed


match sys.argv[1:]:
    case []:
        print(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} cores")
        sys.stdout.flush()
        # A process each, so that none is measured with another's memory.
        runs = [subprocess.run([sys.executable, "-m", __package__, name]) for name in USUAL]
        sys.exit(any(run.returncode for run in runs))
    case ["kills" | "pages-soak" | "pages-faults" as name, *options]:
        benchmark(name).main(options, f"scripts/bench {name}")
    case [name] if name in USUAL + LONG:
        sys.exit(report(name))
    case _:
        sys.exit(f"Name one of {', '.join(LONG + USUAL)}. With no name, all but the long ones run.")
