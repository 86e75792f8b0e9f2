PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: run test test-slow test-heavy test-thorough lint docs clean

run: .venv/run.stamp
	$(BIN)/opcert run --backend onnxruntime --baseline baselines/onnxruntime.yaml \
		--json out/onnxruntime.json --html out/onnxruntime.html

test: .venv/dev.stamp
	$(BIN)/pytest -q -n auto -m "not slow and not heavy and not thorough"

test-slow: .venv/dev.stamp
	$(BIN)/pytest -q -n auto -m "slow and not thorough"

test-thorough: .venv/heavy.stamp
	$(BIN)/pytest -q -n auto -m thorough

test-heavy: .venv/heavy.stamp
	$(BIN)/pytest -q -n auto -m "heavy and not thorough"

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
