"""What every plugin needs to translate a node, whatever its runtime."""
