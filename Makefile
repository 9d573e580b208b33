PYTHON ?= python3
BIN = .venv/bin

.PHONY: run test lint bench causes snapshots pins

run: .venv/installed
	$(BIN)/condor-desk serve --demo

test: .venv/installed
	$(BIN)/pytest -n 3 --dist loadfile

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The peers have an environment of their own, apart from the product's.
bench: .venv/installed .venv/peers/installed
	$(BIN)/python -m benchmarks.large_logs .venv/peers/bin/python

.venv/peers/installed: benchmarks/peers/requirements.txt
	$(PYTHON) -m venv .venv/peers
	.venv/peers/bin/pip install --quiet --disable-pip-version-check -r $<
	touch $@

causes: .venv/installed
	$(BIN)/condor-desk rules list --markdown > docs/causes.md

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
