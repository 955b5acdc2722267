PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

PYTEST := $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile

# The tests start hundreds of processes, and each would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run lan quick test test-postgres slow lint bench languages pins oldest chromium

run: .venv/installed
	@$(BIN)/mantis $(ARGS)

lan: .venv/installed
	@$(BIN)/mantis --lan $(ARGS)

quick: .venv/installed-dev
	$(PYTEST) --ignore tests/browser -m "not (slow or long or compiler or server)" $(ARGS)

test: .venv/installed-dev chromium
	$(PYTEST) -m "not slow" $(ARGS)

test-postgres: .venv/installed-dev
	$(PYTEST) --postgres -m "not slow" $(ARGS) \
		$(addprefix tests/,storage results transfer clubs people puzzles/test_own.py evenings rooms) \
		$(patsubst %,tests/web/test_%.py,expiry public rooms socket_moves)

slow: .venv/installed-dev chromium
	$(PYTEST) -m slow $(ARGS)

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome check --error-on-warnings
	node tools/browser_support.js src/mantis/web
	$(BIN)/python -m tools.browser_types | npx json2ts --no-additionalProperties --output build/api.d.ts
	npx tsc

bench: .venv/installed-dev chromium
	$(INSTALL) -e '.[bench]'
	for name in game pocket load results leagues lab expert accuracy families positions draws crowds clubs kills; do $(BIN)/python -m benchmarks.$$name || exit 1; done
	$(BIN)/python -m benchmarks.load 1200 --import

languages: .venv/installed
	$(BIN)/python -m tools.languages $(ARGS)

pins: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-header --no-annotate \
		pyproject.toml --output-file constraints.txt
	$(BIN)/python -m tools.installs wheels

oldest: $(BIN)/uv
	$(BIN)/python -m tools.installs oldest $(ARGS)

$(BIN)/uv: | $(BIN)/python
	$(BIN)/python -m pip install --quiet uv

chromium: .venv/installed-dev
	$(BIN)/python -m tests.browser.get_chromium

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Mantis needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Mantis into .venv. This happens once, and takes a minute."
	$(INSTALL) -e .
	@$(BIN)/python -m compileall -q src
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[dev]'
	@touch $@ .venv/installed

node_modules/installed: package.json package-lock.json
	npm ci --no-audit --no-fund
	@touch $@
