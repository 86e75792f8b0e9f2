"""The PyTorch backend."""

import os

# Both are read when torch is imported. With the first on, an operator that Apple's GPUs lack runs on the CPU.
os.environ["PYTORCH_ENABLE_MPS_FALLBACK"] = "0"
os.environ.setdefault("TORCH_CPP_LOG_LEVEL", "ERROR")

from opcert_backends.torch.backend import Torch

__all__ = ["Torch"]
