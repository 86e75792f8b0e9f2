"""How an operator in a graph hands on what is uncertain in its operands. docs/graphs.md gives the argument."""
