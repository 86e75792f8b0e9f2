"""A very small runtime, standing for a third party's."""
