"""Certificates: what a run of whole archives showed, in a form that others can check."""
