"""For each operator family: its own faults, the witnesses of all its faults, and its honest kernels."""
