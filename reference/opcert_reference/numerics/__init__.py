"""The arithmetic that operators and rules share."""
