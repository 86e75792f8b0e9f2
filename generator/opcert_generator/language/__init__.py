"""The spec language: files, expressions, grid points and ids."""
