"""Where backends run: in processes of their own, here or on a cluster."""
