"""opcert's speed and memory, each figure beside its peer's. Run `python -m benchmarks.performance --help`."""
