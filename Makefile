PYTHON ?= python3
BIN = .venv/bin

.PHONY: run test lint faults bench bench-service causes classifiers snapshots pins

run: .venv/installed
	$(BIN)/condor-desk serve --demo

test: .venv/installed
	$(BIN)/pytest -n 3 --dist loadfile

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

faults: .venv/installed
	$(BIN)/python -m tests.faults 1 2 3 4 5 6 7 8 9 10

# The peers have an environment of their own, apart from the product's.
bench: .venv/installed .venv/peers/installed
	$(BIN)/python -m compileall -q service desk mail diagnosis templates
	$(BIN)/python -m benchmarks.large_logs .venv/peers/bin/python

bench-service: .venv/installed
	$(BIN)/python -m benchmarks.intake
	$(BIN)/python -m benchmarks.workers
	$(BIN)/python -m benchmarks.console
	$(BIN)/python -m benchmarks.console --postgres

.venv/peers/installed: benchmarks/peers/requirements.txt
	$(PYTHON) -m venv .venv/peers
	.venv/peers/bin/pip install --quiet --disable-pip-version-check -r $<
	touch $@

causes: .venv/installed
	$(BIN)/condor-desk rules list --markdown > docs/causes.md

classifiers: .venv/training/installed
	.venv/training/bin/python -m training

.venv/training/installed: pyproject.toml
	$(PYTHON) -m venv .venv/training
	.venv/training/bin/pip install --quiet --disable-pip-version-check -e '.[train]'
	touch $@

# Accept additions to what is public, and store a sample of a new schema (docs/upgrading.md).
snapshots: .venv/installed
	$(BIN)/python -m tests.upgrades.refresh

# Record what is installed as the tested versions.
pins:
	$(BIN)/pip freeze --exclude-editable > constraints.txt

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	touch $@
