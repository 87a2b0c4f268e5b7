import os
import re
import socket
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

from app.cli import main
from tests.serving import command, fetch, free_port, serving


def test_version_is_the_projects_and_needs_no_command(capsys):
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    with pytest.raises(SystemExit) as stopped:
        main(["--version"])
    assert stopped.value.code == 0
    assert capsys.readouterr().out == f"halfpoint {project['version']}\n"


def test_serve_prints_its_address_and_refuses_to_share_its_port():
    port = free_port()
    with serving(port) as server:
        assert f"http://127.0.0.1:{port}/" in server.stdout.readline()
        second = subprocess.run(
            command("serve", "--port", str(port)), capture_output=True, text=True, timeout=30, check=False
        )
    assert second.returncode == 1
    assert f"port {port} is already in use" in second.stderr


def test_a_port_used_by_another_program_is_refused():
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(SystemExit, match="already in use"):
        main(["serve", "--port", str(other.getsockname()[1])])


@pytest.mark.parametrize("flags", [["--port", "0"], ["--port", "http"], ["--workers", "0"]])
def test_a_wrong_flag_says_what_to_enter(flags, capsys):
    with pytest.raises(SystemExit):
        main(["serve", *flags])
    assert "enter a whole number from 1" in capsys.readouterr().err


def test_a_wrong_setting_is_named(monkeypatch):
    monkeypatch.setenv("HALFPOINT_CONTACT", "javascript:alert(1)")
    with pytest.raises(SystemExit, match="HALFPOINT_CONTACT"):
        main(["serve"])


def test_the_wheel_serves_its_templates_static_files_and_languages_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(tmp_path)]
    subprocess.run(build, cwd=Path(__file__).parent.parent, check=True, capture_output=True)
    installed = tmp_path / "installed"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)
    with (installed / "app/static/site.css").open("a") as sheet:
        sheet.write(".installed-copy { color: red; }")
    port = free_port()
    with serving(port, environment={"PYTHONPATH": os.fspath(installed)}, cwd=tmp_path):
        status, page = fetch(port, "/elo")
        assert status == 200
        assert ".installed-copy" in fetch(port, re.search(r"/static/v-\w+/site.css", page)[0])[1]
        assert all(words in fetch(port, "/de/elo")[1] for words in ("Berechnen", "Was ist eine Elo-Zahl"))
