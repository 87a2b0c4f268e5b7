"""Imports point one way, between the packages and between the modules inside them."""

import ast
import graphlib
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "app").rglob("*.py")
}
# A package may import only the packages and libraries that it lists, and the standard library.
MAY_IMPORT = {
    "calculations": "",
    "i18n": "home babel",
    "model": "calculations limits",
    "tokens": "calculations limits model",
    "readers": "calculations i18n limits model chardet python_calamine",
    "sources": "limits model cachetools urllib3",
    "display": "calculations i18n model babel",
    "forms": "calculations display i18n limits model readers sources tokens flask_wtf werkzeug wtforms",
    "importing": "calculations display forms i18n limits model readers tokens werkzeug",
    "calculators": "calculations display forms i18n importing limits model readers tokens werkzeug wtforms",
    "web": "calculations calculators display forms home i18n importing limits model sources tokens "
    "flask flask_compress jinja2 markupsafe werkzeug",
}


def imports_of(module):
    for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            for each in node.names:
                inner = f"{node.module}.{each.name}"
                yield inner if inner in MODULES else node.module


IMPORTS = {module: set(imports_of(module)) for module in MODULES}


def package_of(module):
    return module.removeprefix("app.").partition(".")[0]


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_package_imports_only_what_lies_below_it(layer):
    found = {package_of(name) for module, names in IMPORTS.items() if package_of(module) == layer for name in names}
    assert found
    assert found - sys.stdlib_module_names - {layer} <= set(MAY_IMPORT[layer].split())


def test_no_modules_import_each_other_in_a_circle():
    assert set(graphlib.TopologicalSorter(IMPORTS).static_order()) >= set(MODULES)


def test_every_library_that_is_imported_is_declared():
    def normalised(name):
        return re.match(r"[\w.-]+", name)[0].lower().replace("_", "-")

    declared = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    libraries = {name.partition(".")[0] for names in IMPORTS.values() for name in names} - sys.stdlib_module_names
    distributions = packages_distributions()
    assert {normalised(distributions[name][0]) for name in libraries - {"app"}} == set(map(normalised, declared))


def test_the_readers_ask_for_the_pages_language_in_one_place():
    readers = [module for module in MODULES if package_of(module) == "readers"]
    assert [each for each in readers if "i18n" in map(package_of, IMPORTS[each])] == ["app.readers.text.letters"]


def test_calculations_load_without_flask():
    program = "import sys, app.calculations.performance; sys.exit('flask' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
