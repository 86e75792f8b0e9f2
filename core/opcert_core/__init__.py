"""What every part of opcert shares: nodes, cases, the plugin interface, archives and the acceptance check."""
