"""Follows docs/adding-a-calculator.md in a copy of the project, and runs the general tests on what it made."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from babel.messages.pofile import read_po, write_po

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parent.parent


def python(folder, *arguments):
    done = subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def stand_in_for_a_translator(folder):
    path = folder / "LC_MESSAGES/messages.po"
    with path.open("rb") as file:
        catalogue = read_po(file)
    for message in catalogue:
        if message.id and not any(message.string):
            message.string = message.id
    with path.open("wb") as file:
        write_po(file, catalogue)
    english = (folder.parent.parent / "templates/prose/average.html").read_text(encoding="utf-8")
    (folder / "prose/average.html").write_text(english.replace(" the ", " THE "), encoding="utf-8")


def test_the_guide_gives_a_calculator_that_passes_the_general_tests(tmp_path):
    for name in ("app", "static", "templates", "tests", "tools", "translations"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    guide = (ROOT / "docs/adding-a-calculator.md").read_text(encoding="utf-8")
    files = re.findall(r"(?ms)^`([\w/.]+)`\n\n```\w+\n(.*?)^```", guide)
    assert len(files) == 4
    for name, text in files:
        (tmp_path / name).write_text(text, encoding="utf-8")
    listing = tmp_path / "app/calculators/__init__.py"
    source = listing.read_text(encoding="utf-8").replace("import (\n", "import (\n    average,\n")
    listing.write_text(source.replace("norm.CALCULATOR,", "norm.CALCULATOR, average.CALCULATOR,"), encoding="utf-8")
    python(tmp_path, "-m", "tools.catalogues")
    for folder in (tmp_path / "translations").iterdir():
        stand_in_for_a_translator(folder)

    ask = "import app; print(app.create_app().test_client().get('/average.json?opponents=1850+1921').text)"
    assert '"average":1886' in python(tmp_path, "-c", ask)
    chosen = "average or test_catalogues or test_layers or test_site"
    assert "passed" in python(tmp_path, "-m", "pytest", "-q", "-k", chosen, "-m", "not slow", "tests")
