"""From a spec to grid points, data and cases."""
