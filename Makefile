# `make run` plays and `make test` tests. Both set up what they need in .venv.
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP := $(BIN)/python -m pip --disable-pip-version-check --quiet
PYTEST := $(BIN)/python -m pytest --numprocesses=auto --dist=worksteal --quiet
SOURCES := $(shell find src/passgo -type f -not -path '*/__pycache__/*')

.PHONY: run test bench lint format api-types screenshots clean

run: $(VENV)/installed
	@$(BIN)/passgo $(ARGS)

# First the installed, compiled build; then the same source as it is.
test: $(VENV)/installed $(VENV)/tools
	$(PYTEST) --junitxml=build/compiled.xml $(ARGS)
	PYTHONPATH="$(CURDIR)/src" $(PYTEST) --junitxml=build/plain.xml -m "not once" $(ARGS)

bench: $(VENV)/installed $(VENV)/tools
	$(BIN)/python benchmarks/speed.py $(ARGS)
	$(if $(ARGS),,$(BIN)/python benchmarks/env_speed.py)

lint: $(VENV)/installed $(VENV)/tools node_modules/installed scripts/api-types/node_modules/installed
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	PYTHONPATH="$(CURDIR)/src" $(BIN)/lint-imports
	$(BIN)/python scripts/api-types/generate.py --check
	npm run --silent lint

format: $(VENV)/tools node_modules/installed
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	npm run --silent format

api-types: $(VENV)/installed scripts/api-types/node_modules/installed
	$(BIN)/python scripts/api-types/generate.py

screenshots: $(VENV)/installed $(VENV)/tools
	$(BIN)/python scripts/screenshots.py

clean:
	rm -rf $(VENV) node_modules scripts/api-types/node_modules build dist src/*.egg-info

$(VENV)/created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "passgo needs Python 3.11 or later. Name one with PYTHON=...")'
	$(PYTHON) -m venv $(VENV)
	@touch $@

# Compiled files stay in build/, so an unchanged engine is not compiled again. The rest could be stale.
$(VENV)/installed: $(VENV)/created pyproject.toml setup.py $(SOURCES)
	@echo "Installing passgo. Compiling its engine takes a minute or two the first time."
	@find build/lib* -type f -not -name '*.so' -not -name '*.pyd' -delete 2>/dev/null || true
	@$(PIP) install .
	@touch $@

$(VENV)/tools: $(VENV)/created pyproject.toml
	$(PIP) install 'pip>=25.1'
	$(PIP) install --group dev
	@touch $@

# Only for checking the page: playing and testing need no Node.
node_modules/installed: package-lock.json
	npm ci --silent --no-audit --no-fund
	@touch $@

scripts/api-types/node_modules/installed: scripts/api-types/package-lock.json
	npm ci --silent --no-audit --no-fund --prefix scripts/api-types
	@touch $@
