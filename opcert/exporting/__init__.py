"""Cases in the layouts of other test harnesses."""
