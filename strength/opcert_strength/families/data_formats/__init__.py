"""The data formats family."""
