"""Run one node test on onnxruntime through ONNX's backend test runner."""

import os
import sys
import unittest

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnx.backend.test
import onnxruntime.backend

tests = onnx.backend.test.BackendTest(onnxruntime.backend, __name__).include(f"^{sys.argv[1]}$")
result = tests.test_cases["OnnxBackendNodeModelTest"](sys.argv[1]).run(unittest.TestResult())
sys.exit(not (result and result.wasSuccessful() and not result.skipped))
