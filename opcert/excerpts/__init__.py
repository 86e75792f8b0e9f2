"""Excerpts: archives of only those cases of a spec that a selection takes."""
