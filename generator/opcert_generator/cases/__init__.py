"""From a grid point to a case, with its control, tags and lint."""
