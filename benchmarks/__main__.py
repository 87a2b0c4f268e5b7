"""Run every benchmark, or those named. The exit status is 1 if any figure misses its bound."""

import importlib
import os
import platform
import sys

NAMES = ("first_visit", "standings", "club", "last_round", "limits", "load", "proxy")

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(NAMES):
        sys.exit(f"There is no benchmark called {unknown.pop()}. Choose from: {', '.join(NAMES)}.")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    verdicts = [met for name in sys.argv[1:] or NAMES for met in importlib.import_module(f"benchmarks.{name}").run()]
    sys.exit(not all(verdicts))
