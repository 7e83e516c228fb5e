# `make run` plays and `make test` tests. Both set up what they need in .venv, through scripts/launch.
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
# Once .venv is there, PYTHON need not be named again.
LAUNCHER := $(if $(wildcard $(VENV)/dependencies),$(BIN)/python,$(PYTHON))
LAUNCH := $(LAUNCHER) -m scripts.launch
PYTEST := -m pytest --numprocesses=auto --dist=worksteal --quiet

.PHONY: run test bench site serve-site lint format api-types screenshots clean
.PHONY: tools site-tools start-compiling python

run: python
	@$(LAUNCH) passgo $(ARGS)

# First the compiled build; then the same source as it is.
test: python
	$(LAUNCH) compiled $(PYTEST) --junitxml=build/compiled.xml $(ARGS)
	PYTHONPATH="$(CURDIR)/src" $(BIN)/python $(PYTEST) --junitxml=build/plain.xml -m "not once" $(ARGS)

bench: python
	$(LAUNCH) compiled benchmarks/speed.py $(ARGS)
	$(if $(ARGS),,$(LAUNCH) compiled benchmarks/env_speed.py)

# The game as static files, in build/site.
site: site-tools
	@$(BIN)/python -m scripts.site build $(ARGS)

serve-site: site-tools
	@$(BIN)/python -m scripts.site serve $(ARGS)

lint: tools node_modules/installed scripts/api-types/node_modules/installed
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/mypy --explicit-package-bases scripts/launch scripts/site
	PYTHONPATH="$(CURDIR)/src" $(BIN)/lint-imports
	$(BIN)/python scripts/api-types/generate.py --check
	npm run --silent lint

format: tools node_modules/installed
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	npm run --silent format

api-types: tools scripts/api-types/node_modules/installed
	$(BIN)/python scripts/api-types/generate.py

screenshots: tools
	$(BIN)/python scripts/screenshots.py

clean:
	rm -rf $(VENV) node_modules scripts/api-types/node_modules build dist src/*.egg-info

tools: python
	@$(LAUNCH) prepare dev

site-tools: python
	@$(LAUNCH) prepare site

start-compiling: python
	@$(LAUNCH) start-compiling

python:
	@$(LAUNCHER) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "passgo needs Python 3.11 or later. Name one with PYTHON=...")'

# Only for checking the page: playing and testing need no Node.
node_modules/installed: package-lock.json
	npm ci --silent --no-audit --no-fund
	@touch $@

scripts/api-types/node_modules/installed: scripts/api-types/package-lock.json
	npm ci --silent --no-audit --no-fund --prefix scripts/api-types
	@touch $@
