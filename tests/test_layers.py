"""Imports point one way: web → calculators → forms, display and readers → calculations."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

APP = Path(__file__).parent.parent / "app"
MAY_IMPORT = {
    "calculations": set(),
    "words": {"app.home", "babel"},
    "display": {"app.calculations", "app.readers", "app.i18n"},
    "tokens": {"app.calculations", "app.limits", "app.readers"},
    "readers": {"app.calculations", "app.limits", "app.i18n", "chardet", "python_calamine"},
    "forms": {
        "app.calculations",
        "app.display",
        "app.limits",
        "app.readers",
        "app.i18n",
        "flask_wtf",
        "werkzeug",
        "wtforms",
    },
    "calculators": {
        "app.calculations",
        "app.display",
        "app.forms",
        "app.limits",
        "app.readers",
        "app.tokens",
        "app.i18n",
        "werkzeug",
    },
}


def imported_packages(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for name in [f"{getattr(node, 'module', '')}.{each.name}".lstrip(".") for each in node.names]:
                parts = name.split(".")
                yield ".".join(parts[:2]) if parts[0] == "app" else parts[0]


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_what_lies_below_it(layer):
    found = {name for path in (APP / layer).rglob("*.py") for name in imported_packages(path)}
    assert found
    assert found - sys.stdlib_module_names - {f"app.{layer}"} <= MAY_IMPORT[layer]


def test_the_readers_take_only_the_pages_language_from_the_words():
    asking = [path.name for path in (APP / "readers").rglob("*.py") if "app.i18n" in imported_packages(path)]
    assert asking == ["letters.py"]


def test_calculations_load_without_flask():
    program = "import sys, app.calculations.performance; sys.exit('flask' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
