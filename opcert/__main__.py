"""`python -m opcert`."""

from opcert.cli import main

main()
