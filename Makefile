PYTHON ?= python3
BIN := .venv/bin
# There is a worker on every core already, so NumPy's own threads would only get in the way.
PYTEST := OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -rfEs --numprocesses auto --dist worksteal

.PHONY: run site examples quick test lint bench fuzz glyphs weights illustrations catalogues

run: .venv/run.stamp
	@$(BIN)/fekr $(or $(ARGS),serve)

site: .venv/run.stamp node_modules/stamp
	$(BIN)/python -m tools.site

examples: .venv/run.stamp
	$(BIN)/fekr lights solve oxo/xoo/xox --rules merlin
	$(BIN)/fekr lights solve 001/110
	$(BIN)/fekr mastermind solve 1122=1,0 1344=0,1
	$(BIN)/fekr mines number '000*0/0**00/0*00*/00000'

quick: .venv/dev.stamp
	$(PYTEST) -m "not slow" $(ARGS)

test: .venv/dev.stamp
	$(PYTEST) $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/bench.stamp node_modules/stamp
	$(BIN)/python -m bench $(ARGS)

fuzz: .venv/fuzz.stamp
	$(BIN)/python -m tools.fuzz $(ARGS)

glyphs: .venv/glyphs.stamp
	$(BIN)/python -m tools.glyphs

weights: .venv/run.stamp
	$(BIN)/python -m tools.weights $(ARGS)

illustrations: .venv/dev.stamp
	$(BIN)/python -m tools.illustrations

catalogues: .venv/run.stamp
	$(BIN)/python -m tools.catalogues

.venv/run.stamp: pyproject.toml
	@echo "Setting up .venv, once..." >&2
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable . >&2
	@touch $@

node_modules/stamp: package.json
	npm install --no-audit --no-fund
	@touch $@

.venv/%.stamp: requirements/%.txt .venv/run.stamp
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[cluster]' --requirement $<
	@touch $@
