"""The lowerings, a module for each family of operators. Every module here is imported without being listed."""
