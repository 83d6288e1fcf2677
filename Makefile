# Every target does its own set-up and rebuilds what changed, since a stale extension would
# shadow its edited source.

PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
SOURCES := setup.py $(shell find src -name '*.py' -o -name '*.pxd' -o -name '*.h')

.PHONY: run build test test-slow test-install fuzz lint format benchmarks clean

run: build
	@$(BIN)/regence play $(ARGS)

build: $(VENV)/.compiled

test: build $(VENV)/.dev
	$(BIN)/pytest $(ARGS)

test-slow: build $(VENV)/.dev
	$(BIN)/pytest -m slow $(ARGS)

test-install: $(VENV)/.dev
	$(BIN)/python -m tools.check_install

fuzz: build $(VENV)/.dev
	$(BIN)/python -m tools.fuzz $(ARGS)

lint: build $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python -m tools.check_layers

format: $(VENV)/.dev
	$(BIN)/ruff check --select I --fix --quiet .
	$(BIN)/ruff format .

benchmarks: build $(VENV)/.dev
	$(BIN)/python -m benchmarks.speed $(ARGS)

clean:
	rm -rf build dist src/*.egg-info $(VENV)
	find src -name '*.so' -delete

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Regence needs Python 3.11 or later. Name one: make PYTHON=python3.12" >&2; exit 1; }
	@$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml requirements-dev.txt | $(BIN)/python
	@echo "Installing and compiling Regence; the first time takes a minute or two." >&2
	@$(PIP) --upgrade --constraint requirements-dev.txt setuptools Cython
	@$(PIP) --constraint requirements-dev.txt --no-build-isolation --editable .
	@touch $@

$(VENV)/.dev: $(VENV)/.installed
	@$(PIP) --requirement requirements-dev.txt
	@touch $@

$(VENV)/.compiled: $(VENV)/.installed $(SOURCES)
	@$(BIN)/python setup.py --quiet build_ext --inplace
	@touch $@
