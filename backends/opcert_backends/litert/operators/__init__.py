"""The lowerings, a module per operator family. Every module here is imported, so a new one needs no listing."""
