"""What each operator means, and how exact it must be."""
