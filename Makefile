# Each target does its own set-up, in .venv. It needs only Python 3.11 or newer.

PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench soak

run: .venv/installed
	$(BIN)/kortbord compile
	$(BIN)/kortbord serve $(ARGS)

test: .venv/installed-test
	$(BIN)/kortbord compile
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: .venv/installed-test .venv/installed-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-bench
	$(BIN)/python -m benchmarks $(ARGS)

soak: .venv/installed-test
	NUMBA_BOUNDSCHECK=1 $(BIN)/python -m tests.soak.games
	$(BIN)/python -m tests.soak.fuzz

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable .
	touch $@

.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[$*]"
	touch $@ .venv/installed
