"""The accuracy rules. docs/accuracy.md derives each."""
