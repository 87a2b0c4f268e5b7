PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
PYTEST := $(BIN)/python -m pytest --numprocesses auto --dist worksteal

.PHONY: run test test-all lint bench messages

run: .venv/has-site
	$(BIN)/halfpoint serve $(ARGS)

test: .venv/has-test
	$(PYTEST) -m "not slow" $(ARGS)

test-all: .venv/has-test
	$(PYTEST) $(ARGS)

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/has-test
	$(BIN)/python -m benchmarks $(ARGS)

messages: .venv/has-site
	$(BIN)/python -m tools.catalogues

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Halfpoint needs Python 3.11 or newer. Name one like this: make run PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/has-site: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e .
	@touch $@

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e '.[$*]'
	@touch $@
