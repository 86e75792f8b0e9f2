"""Judge a backend on archives: workers, verdicts, baselines and reports."""
