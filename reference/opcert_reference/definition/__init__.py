"""What an operator is: its record, signature and constraints, and how a call of it is evaluated."""
