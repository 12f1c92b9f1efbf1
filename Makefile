PYTHON ?= python3
OLDEST ?= python3.11
BIN := .venv/bin

.PHONY: demo test test-browser test-proxy test-typescript test-installs test-floors test-digests lint docs bench bench-bots bench-front-end bench-table bench-page soak mutation

demo: .venv/.installed
	$(BIN)/civcore simulate civ2010 --players 4 --games 5 --seed 1

test: .venv/.installed-dev
	$(BIN)/pytest -q -n auto

test-browser: .venv/.installed-dev .venv/.installed-node
	$(BIN)/pytest -q -n auto -m browser tests/table

test-proxy: .venv/.installed-dev
	PATH="$$PATH:/usr/sbin" $(BIN)/pytest -q -m proxy tests/table

test-typescript: .venv/.installed-dev .venv/.installed-node
	PATH="$(CURDIR)/.venv/node/node_modules/.bin:$$PATH" $(BIN)/pytest -q -m typescript tests/embedding tests/table
	.venv/node/node_modules/.bin/biome check .

test-installs:
	bash .ci/installs $(PYTHON)

# The files left out use tools that need newer releases than our floors.
test-floors: .venv-floors/.installed
	.venv-floors/bin/pytest -q -n auto --ignore tests/embedding/test_any_game.py \
		--ignore tests/embedding/test_generated_types.py --ignore tests/table/test_openapi.py

test-digests: .venv/.installed .venv-floors/.installed
	PYTHONPATH=. PYTHONHASHSEED=1 .venv-floors/bin/python .ci/digests.py >.venv-floors/digests.txt
	PYTHONPATH=. PYTHONHASHSEED=2 $(BIN)/python .ci/digests.py >.venv/digests.txt
	diff .venv-floors/digests.txt .venv/digests.txt

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy examples/any_game.py
	$(BIN)/lint-imports

docs: .venv/.installed-dev
	$(BIN)/sphinx-build -q -W --keep-going docs docs/_build

soak: .venv/.installed
	$(BIN)/python -m benchmarks.soak $(ARGS)

mutation: .venv/.installed-dev
	$(BIN)/pip install -q 'cosmic-ray>=8.4,<9'
	$(BIN)/python -m benchmarks.mutation $(ARGS)

bench-bots: .venv/.installed
	$(BIN)/python -m benchmarks.bots $(ARGS)

bench-front-end: .venv/.installed
	$(BIN)/python -m benchmarks.front_end $(ARGS)

bench-table: .venv/.installed-dev
	$(BIN)/python -m benchmarks.table $(ARGS)

bench-page: .venv/.installed-dev
	$(BIN)/python -m benchmarks.page $(ARGS)

# The peers, one of them under the GPL, get an environment of their own.
bench: .venv-bench/.installed
	.venv-bench/bin/python benchmarks/speed.py $(ARGS)

.venv-bench/.installed: pyproject.toml
	$(PYTHON) -m venv .venv-bench
	.venv-bench/bin/pip install -q -e . catanatron==3.2.1 open_spiel
	touch $@

.venv-floors/.installed: pyproject.toml
	$(OLDEST) -m venv --clear .venv-floors
	$(OLDEST) .ci/floors.py >.venv-floors/floors.txt
	.venv-floors/bin/pip install -q -c .venv-floors/floors.txt -e '.[rl,cluster,table]' \
		-e examples/civ-example fastapi httpx httpx2 hypothesis jsonschema mypy playwright \
		pytest pytest-xdist ruff trustme
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e '.[dev]'
	$(BIN)/pip install -q --no-deps -e examples/civ-example
	touch $@ .venv/.installed

.venv/.installed-node: Makefile | $(BIN)/python
	npm install --prefix .venv/node --no-package-lock --no-audit --no-fund --loglevel=error \
		@biomejs/biome@2 axe-core@4 json-schema-to-typescript@16 typescript@7
	touch $@
