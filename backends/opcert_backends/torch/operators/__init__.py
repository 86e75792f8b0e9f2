"""The lowerings, a module for each family of operators."""
