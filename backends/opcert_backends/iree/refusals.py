"""The compiler's failures as `Crashed`, `Unsupported` and `Rejected`."""

import re

import opcert
from opcert_backends.endings import ending
from opcert_backends.iree.compiler import Failure

_ERROR = re.compile(r"error: (?:loc\(.*?\): )?(.*)")
_MISSING = {
    r"failed to legalize operation 'torch.operator'": "IREE's importer has no conversion for this ONNX node",
    r"failed to legalize operation '([\w.]+)'": "IREE cannot legalize {0}",
    r"'vm\.\S+ op operand #\d must be 32-bit float": "IREE's virtual machine has no arithmetic on 16-bit floats",
    r"undefined symbol: (\w+)": "IREE's kernels have no {0} to link to",
}


def refusal(failure: Failure) -> Exception:
    if failure.status < 0:
        return opcert.Crashed(f"the compiler {ending(failure.status)}")
    for pattern, reason in _MISSING.items():
        if found := re.search(pattern, failure.diagnostics):
            return opcert.Unsupported(reason.format(*found.groups()))
    return opcert.Rejected(first_error(failure))


def first_error(failure: Failure) -> str:
    found = _ERROR.search(failure.diagnostics)
    return found[1] if found else failure.diagnostics.strip()
