"""Print the seconds that it takes to load the onnxruntime plugin and call it on each case of an archive.

With `check` after the archive, the cases are judged too, as a worker judges them.
"""

import sys
import time

import opcert

cases = list(opcert.load(sys.argv[1]))
started = time.perf_counter()

from opcert_backends.onnxruntime import OnnxRuntime  # noqa: E402

backend = OnnxRuntime()
if sys.argv[2:] == ["check"]:
    from opcert_runner.judging import Judge

    list(Judge(backend).judge(cases))
else:
    for case in cases:
        assert case.node is not None
        kernel = backend.compile(case.node)
        for run in case.runs:
            kernel(run.inputs)
print(time.perf_counter() - started)
