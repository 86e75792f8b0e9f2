PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet $(INSTALL_FLAGS) --constraint constraints.txt --editable
# The tests keep every core busy, so that further threads would only spin.
PYTEST := OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -q -n auto

# Container images often set this, and then each of the tests' many processes compiles all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-slow test-heavy test-thorough lint docs clean

run: .venv/run.stamp
	$(BIN)/opcert run --backend onnxruntime --baseline baselines/onnxruntime.yaml \
		--json out/onnxruntime.json --html out/onnxruntime.html

test: .venv/dev.stamp
	$(PYTEST) -m "not slow and not heavy and not thorough"

test-slow: .venv/dev.stamp
	$(PYTEST) -m "slow and not thorough"

test-thorough: .venv/heavy.stamp
	$(PYTEST) -m thorough

test-heavy: .venv/heavy.stamp
	$(PYTEST) -m "heavy and not thorough"

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/run.stamp
	$(BIN)/python -m opcert_reference.definition.documentation > docs/operators.md

clean:
	rm -rf .venv dist
	find out -mindepth 1 ! -name README.md -delete

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) ".[onnxruntime]"
	touch $@

.venv/dev.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) ".[onnxruntime,litert,dask,sign,dev]"
	touch $@ .venv/run.stamp

.venv/heavy.stamp: .venv/dev.stamp
	$(INSTALL) ".[iree,jax,openvino,tensorflow,torch]"
	touch $@
